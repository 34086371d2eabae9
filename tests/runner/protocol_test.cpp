#include "runner/worker/protocol.h"

#include <gmock/gmock.h>

#include <limits>

#include "runner/worker/reply.h"
#include "runner/worker/request.h"
#include "value/notation.h"

namespace ricochet {
namespace {

using std::chrono::nanoseconds;

std::string frame(ReplyKind kind, std::string_view payload) {
    std::string bytes;
    append_binary(bytes, kind);
    append_binary(bytes, static_cast<std::uint32_t>(payload.size()));
    return bytes.append(payload);
}

std::string frame_of(const Value& value, nanoseconds time = nanoseconds(5)) {
    std::string bytes;
    append_reply(bytes, time, value);
    return bytes;
}

Outcome outcome_in(std::string_view bytes, Type result = {}) {
    return outcome_of(take_reply(bytes).value(), result);
}

TEST(Protocol, RequestsSurviveTheTrip) {
    const Signature signature =
        parse_signature("int f(String[] a, long b, int[][] c, double d, boolean[] e, char f)");
    const std::vector<Arguments> sent{
        read_arguments(R"(["a b", "", "한"], -7, [[], [1, 2]], 0.5, [true], "x")", signature, ""),
        read_arguments(R"([], 9223372036854775807, [], -1, [], "글")", signature, "")};
    const std::vector<Call> calls{{&sent.front()}, {&sent.back()}};
    std::string request;
    EXPECT_EQ(RequestWriter(signature, false).append(request, calls), 2);

    std::string_view unfinished(request.data(), request.size() - 1);
    EXPECT_FALSE(take_request(unfinished, signature));
    std::string_view whole = request;
    EXPECT_EQ(take_request(whole, signature), sent);
    EXPECT_EQ(whole, "");
}

TEST(Protocol, AnUnfinishedReplyIsLeftInPlace) {
    const std::string bytes = frame_of(-1) + frame_of(2).substr(0, 9);
    std::string_view received = bytes;
    const Outcome outcome = outcome_of(take_reply(received).value(), {});
    EXPECT_EQ(outcome.value, -1);
    EXPECT_EQ(outcome.time, nanoseconds(5));
    EXPECT_FALSE(take_reply(received));
    EXPECT_EQ(received.size(), 9);
}

TEST(Protocol, AValueOfAnotherTypeIsDescribed) {
    const std::vector<std::pair<Value, std::string>> values{
        {1.5, "1.5"},
        {"7", "\"7\""},
        {Value::Integers{7}, "[7]"},
        {std::numeric_limits<double>::quiet_NaN(), "NaN"},
        {"\xFF", "text that is not UTF-8"}};
    for (const auto& [value, description] : values) {
        const Outcome outcome = outcome_in(frame_of(value));
        EXPECT_EQ(outcome.ending, Ending::returned);
        EXPECT_FALSE(outcome.value);
        EXPECT_THAT(outcome.text, testing::StartsWith(description));
    }
}

TEST(Protocol, AFaultHasACauseAndAStack) {
    const Outcome outcome = outcome_in(frame(ReplyKind::threw, "Oops\nat f\nat g"));
    EXPECT_EQ(outcome.ending, Ending::crashed);
    EXPECT_EQ(outcome.text, "Oops");
    EXPECT_EQ(outcome.details, "at f\nat g");
}

TEST(Protocol, NonsenseIsRefusedBeforeAnythingIsAllocated) {
    const std::string time(8, '\0');
    for (const std::string& bytes :
         {std::string("ready\n"), frame(ReplyKind::value, time),
          frame(ReplyKind::value, time + "?"), frame(ReplyKind::value, time + "a\xFF\xFF\xFF\xFF"),
          frame(ReplyKind::value, time + "b\1\1"), std::string("\1\xFF\xFF\xFF\xFF"),
          frame_of(7, nanoseconds(-1)), frame_of(7, nanoseconds::max())}) {
        EXPECT_THROW(outcome_in(bytes), BrokenReply) << testing::PrintToString(bytes);
    }
}

}  // namespace
}  // namespace ricochet
