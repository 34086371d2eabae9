// An id replays the input that it named, or is refused.

#include <gmock/gmock.h>

#include "base/text.h"
#include "problem/folder/generated_inputs.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

TEST(CaseIds, TheGeneratedInputsChangeOnlyWithTheGeneratorsVersion) {
    const TestFolder folder;
    folder.write("problem.toml",
                 "signature = 'int solution(int n, int[][] roads, String s, double[] a)'\n"
                 "constraints = '2 <= n <= 50; len(roads[i]) == 2; tree(roads, 1, n); "
                 "len(s) <= 50; len(a) == n; sorted(a)'");
    const std::string inputs = folder.ricochet({"gen", "--problem", ".", "--count", "200"}).out;
    ASSERT_NE(inputs, "");
    EXPECT_EQ(std::pair(generator_version, digest({inputs})),
              std::pair(3, std::string("3690156c991f647cd0e8ffb307cf5e1d")))
        << "Raise generator_version, then put both new values here.";
}

TEST(CaseIds, OneOfAnotherVersionIsRefused) {
    const TestFolder folder;
    folder.write("a.py", "def solution(s): return True");
    for (const char* const id : {"runs-small-s0-52", "v1-3f1a-runs-small-s0-52"}) {
        const Transcript run =
            folder.ricochet({"judge", "a.py", "--problem", "12909", "--case", id});
        EXPECT_EQ(run.exit.code, 2) << id;
        EXPECT_THAT(run.err, testing::HasSubstr("version")) << id;
    }
}

}  // namespace
}  // namespace ricochet
