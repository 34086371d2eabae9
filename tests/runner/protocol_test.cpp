#include "runner/worker/protocol.h"

#include <gtest/gtest.h>

namespace ricochet {
namespace {

Outcome reply_to(std::string_view text) {
    return take_reply(text).value();
}

TEST(Protocol, RequestsSurviveTheTrip) {
    using Strings = std::vector<std::string>;
    const Arguments arguments{Strings{"a b", "", "한"}, -7, Strings{}, Strings{""}};
    std::string line;
    append_request(line, arguments);
    line.pop_back();
    EXPECT_EQ(parse_request(line), arguments);
}

TEST(Protocol, AnUnfinishedReplyIsLeftInPlace) {
    std::string_view received = "value 5 -1\nvalue 6";
    EXPECT_EQ(take_reply(received)->value, -1);
    EXPECT_FALSE(take_reply(received));
    EXPECT_EQ(received, "value 6");
}

TEST(Protocol, OnlyAnIntegerThatFitsIsAValue) {
    for (const std::string text : {"1.5", "'7'", "7 ", "99999999999999999999"}) {
        const Outcome outcome = reply_to("value 1 " + text + "\n");
        EXPECT_EQ(outcome.ending, Ending::returned);
        EXPECT_FALSE(outcome.value);
        EXPECT_EQ(outcome.text, text);
    }
}

TEST(Protocol, AFaultHasACauseAndAStack) {
    const Outcome outcome = reply_to(
        "threw Oops\x1f"
        "at f\x1f"
        "at g\n");
    EXPECT_EQ(outcome.text, "Oops");
    EXPECT_EQ(outcome.details, "at f\nat g");
}

TEST(Protocol, NonsenseIsACrash) {
    for (const char* text : {"\n", "7\n", "value\n", "value -1 7\n", "value 1 \n", "ready\n",
                             "value 9223372036854775807 7\n"}) {
        EXPECT_EQ(reply_to(text).ending, Ending::crashed) << text;
    }
    EXPECT_EQ(reply_to(std::string(max_reply_bytes, 'x')).ending, Ending::crashed);
}

}  // namespace
}  // namespace ricochet
