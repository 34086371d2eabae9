#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace ricochet {
namespace {

TEST(Shrinking, GoesOnWhereTwoArgumentsMustChangeTogether) {
    const TestFolder folder;
    folder.write("problem.toml",
                 "signature = 'int solution(int[] a, int k)'\n"
                 "constraints = '1 <= len(a) <= 60; 0 <= a[i] <= 9; 1 <= k <= 20'");
    folder.write("reference.py", "def solution(a, k): return 0");
    folder.write("a.py", "def solution(a, k): return int(k > 3 and len(a) == 3 * k + 1)");
    folder.write("long.in", fmt::format("[{}]\n19\n", fmt::join(std::vector(58, 0), ", ")));
    const Transcript run = folder.ricochet(
        {"judge", "a.py", "--problem", ".", "--case", "long.in", "--shrink-seconds", "60"});
    EXPECT_THAT(run.out, testing::HasSubstr("k = 4\n"));
}

}  // namespace
}  // namespace ricochet
