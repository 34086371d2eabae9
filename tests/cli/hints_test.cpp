// Hints on any problem. Those of Ricochet Robot are tested with its mutants.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

class Hints : public testing::Test {
protected:
    /// The hint for a function of `a` and `k` that returns `mine` where `reference` is expected.
    std::string hint(std::string_view type, std::string_view reference,
                     std::string_view mine) const {
        folder.write("p/problem.toml",
                     fmt::format("signature = '{} solution(int[] a, int k)'\nconstraints = "
                                 "'1 <= len(a) <= 2000; 0 <= a[i] <= 10^9; 1 <= k <= 9'",
                                 type));
        folder.write("p/reference.py", fmt::format("def solution(a, k): return {}", reference));
        folder.write("mine.py", fmt::format("def solution(a, k): return {}", mine));
        return hint_of({"stress", "mine.py", "--problem", "p", "--seconds", "300"});
    }
    std::string hint_for_sum(std::string_view mine) const { return hint("long", "sum(a)", mine); }

    std::string hint_of(const std::vector<std::string>& arguments) const {
        return folder.result_of(arguments).at("failure").at("hint");
    }

    TestFolder folder;
};

TEST_F(Hints, AnAnswerWrappedTo32Bits) {
    EXPECT_THAT(hint_for_sum("(sum(a) + 2**31) % 2**32 - 2**31"), HasSubstr("wrapped to 32 bits"));
}

TEST_F(Hints, OffByOneOnlyIfAlwaysInOneDirection) {
    EXPECT_THAT(hint_for_sum("sum(a) - (k > 4)"), HasSubstr("one too low"));
    EXPECT_EQ(hint_for_sum("sum(a) + (-1) ** k"), "");
}

TEST_F(Hints, TheRightItemsInAnotherOrder) {
    EXPECT_THAT(hint("int[]", "sorted(a)", "sorted(a, key=str)"), HasSubstr("wrong order"));
}

TEST_F(Hints, FailsOnlyWithDuplicates) {
    EXPECT_THAT(hint_for_sum("sum(set(a))"), HasSubstr("only when `a` has duplicates"));
}

TEST_F(Hints, FailsOnlyAtABound) {
    EXPECT_THAT(hint_for_sum("sum(a) + 0 * a[1]"), HasSubstr("when `len(a)` is 1"));
    EXPECT_THAT(hint_for_sum("sum(a) if k < 9 else -5"), HasSubstr("when `k` is 9"));
}

TEST_F(Hints, FailsOnlyFromASizeOn) {
    EXPECT_THAT(hint_for_sum("sum(a) + 0 * ([0] * 500)[len(a)]"),
                HasSubstr("`len(a)` is 500 or more"));
}

TEST_F(Hints, AFaultThatMerelyShrinksToOneOfThosePatternsGetsNone) {
    // The smallest failing input is [0, 0, 1], which has duplicates, and is one too low.
    EXPECT_EQ(hint_for_sum("sum(a[:2])"), "");
    EXPECT_THAT(hint("int", "int(sum(a) > k)", "1"),
                testing::Not(testing::ContainsRegex("only|off by one")));
}

TEST_F(Hints, APrintedAnswerButNotALineThatEqualsItByChance) {
    EXPECT_THAT(hint("int[]", "sorted(a)", "print(sorted(a))"), HasSubstr("printed the right"));
    EXPECT_THAT(hint_for_sum("print(sum(a)) or -5"), HasSubstr("printed the right"));
    EXPECT_EQ(hint_for_sum("print(a[0]) or -5"), "");
}

TEST_F(Hints, APrintedAnswerOfRicochetRobot) {
    folder.write("mine.py", read_file(submissions_folder / "accepted/bfs.py") +
                                "\nfind = solution\nsolution = lambda board: print(find(board))\n");
    EXPECT_THAT(hint_of({"judge", "mine.py"}), HasSubstr("printed the right"));
}

TEST_F(Hints, AgainstAnotherFileAHintDependsOnThatBeingRight) {
    folder.write("a.py", "def solution(n): return n + 1");
    folder.write("b.py", "def solution(n): return n");
    EXPECT_THAT(hint_of({"stress", "a.py", "--against", "b.py", "--signature",
                         "int solution(int n)", "--constraints", "1 <= n <= 99"}),
                testing::StartsWith("if b.py is right, it is off by one"));
}

}  // namespace
}  // namespace ricochet
