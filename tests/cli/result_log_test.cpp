#include "cli/result_log.h"

#include <gmock/gmock.h>

namespace ricochet {
namespace {

using testing::StartsWith;

SubmissionResult pass_at(std::uint64_t position, bool remembered = false) {
    return {
        .path = "a.py", .position = position, .judgement = Coverage{}, .remembered = remembered};
}

TEST(ResultLog, RememberedVerdictsGetNoLineAndAreNoPartOfTheEstimate) {
    ResultLog log({0, 1, 2, 3, 4, 5, 6, 7}, [](std::uint64_t position) { return position >= 6; },
                  {});
    EXPECT_EQ(log.line_for(pass_at(0, true), Seconds(0)), "");
    EXPECT_THAT(log.line_for(pass_at(1), Seconds(10)), StartsWith("[2/8] AC  a.py"));
    EXPECT_THAT(log.line_for(pass_at(2), Seconds(50)), StartsWith("[3/8, 1:15 left] AC"));
}

TEST(ResultLog, AFileThatIsHeardOfAgainCountsOnce) {
    ResultLog log({0, 1, 2}, {}, {});
    EXPECT_THAT(log.line_for(pass_at(0), Seconds(10)), StartsWith("[1/3, 0:20 left]"));
    EXPECT_THAT(log.line_for(pass_at(0), Seconds(12)), StartsWith("[1/3, 0:24 left]"));
}

}  // namespace
}  // namespace ricochet
