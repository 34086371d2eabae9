// Inputs from a submission's own constants and branches, and what its branches explain.

#include <gmock/gmock.h>

#include "base/text.h"
#include "tests/support/builder.h"
#include "value/declarations/constants.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

TEST(SourceConstants, CountByTheirValuesOutsideComments) {
    EXPECT_THAT(constants_in("#define N 1'005 // 77\nlong a1 = 1e9 + 7, b = 1LL << 20, c = 0x3f;",
                             Dialect::cpp),
                testing::ElementsAre(1'000'000'007, 1'000'000'000, 1 << 20, 1005, 63));
    EXPECT_THAT(constants_in("x = 10**4 // 9007199254740993  # 55\ny = 1e999", Dialect::python),
                testing::ElementsAre(9'007'199'254'740'993, 10'000));
}

/// Each adds its arguments, unless line 3 returns 0.
struct GuardedSum {
    const char* name;
    const char* file;
    const char* source;
};

class ReadSubmission : public testing::Test {
protected:
    ReadSubmission() {
        folder.write("p/problem.toml",
                     "signature = 'int solution(int a, int b, int c)'\nconstraints = '1 <= a, b, c "
                     "<= 20000'");
        folder.write("p/reference.py", "def solution(a, b, c): return a + b + c");
    }

    nlohmann::json judged(const std::string& file, std::string_view source) const {
        return folder.result_of({"judge", folder.write(file, source), "--problem", "p"});
    }

    TestFolder folder;
};

class BranchesIn : public ReadSubmission, public testing::WithParamInterface<GuardedSum> {
protected:
    nlohmann::json judged_with(std::string_view first) const {
        return judged(GetParam().file, replaced(GetParam().source, "FIRST", first));
    }
};

TEST_P(BranchesIn, LeadToAFaultBehindThreeConstantsAndNameItsLine) {
    const nlohmann::json failure = judged_with("7411").at("failure");
    EXPECT_EQ(failure.at("arguments"), nlohmann::json({7411, 529, 13007}));
    EXPECT_THAT(failure.at("hint").get<std::string>(),
                HasSubstr(std::string(GetParam().file) + ":3 runs on this input"));
}

TEST_P(BranchesIn, NameTheLineThatNoValidInputReaches) {
    const nlohmann::json result = judged_with("-1");
    EXPECT_EQ(result.at("verdict"), "AC");
    EXPECT_THAT(result.at("notes").dump(), HasSubstr("no input reached line 3,"));
}

INSTANTIATE_TEST_SUITE_P(
    EachLanguage, BranchesIn,
    testing::Values(
        GuardedSum{
            "c", "a.c",
            "int solution(int a, int b, int c) {\nif (a == FIRST && b == 529 && c == 13007)\n"
            "return 0;\nreturn a + b + c;\n}\n"},
        GuardedSum{
            "cpp", "a.cpp",
            "int solution(int a, int b, int c) {\nif (a == FIRST && b == 529 && c == 13007)\n"
            "return 0;\nreturn a + b + c;\n}\n"},
        GuardedSum{"java", "a.java",
                   "class Solution { int solution(int a, int b, int c) {\n"
                   "if (a == FIRST && b == 529 && c == 13007)\nreturn 0;\nreturn a + b + c;\n}}\n"},
        GuardedSum{"javascript", "a.js",
                   "function solution(a, b, c) {\nif (a == FIRST && b == 529 && c == 13007)\n"
                   "return 0\nreturn a + b + c\n}\n"},
        GuardedSum{"python", "a.py",
                   "def solution(a, b, c):\n  if a == FIRST and b == 529 and c == 13007:\n"
                   "    return 0\n  return a + b + c\nif __name__ == '__main__':\n  print(1)\n"}),
    row_name);

TEST_F(ReadSubmission, AConstantsNeighbourIsTriedWhereNoBranchShowsIt) {
    const nlohmann::json result = judged(
        "a.py",
        "def solution(a, b, c):\n  table = {4567 + 1: 1}\n  return a + b + c + table.get(b, 0)");
    EXPECT_EQ(result.at("failure").at("arguments").at(1), 4568);
}

TEST_F(ReadSubmission, AFileWhoseLinesAllRunGetsNoNote) {
    EXPECT_THAT(
        judged("a.py", "def solution(a, b, c):\n  if a > b:\n    a, b = b, a\n  return a + b + c")
            .at("notes"),
        testing::IsEmpty());
}

TEST_F(ReadSubmission, AHintNamesTheOrderOfTwoArguments) {
    EXPECT_EQ(judged("a.py", "def solution(a, b, c): return a + b + c + 2 * max(0, a - c)")
                  .at("failure")
                  .at("hint"),
              "of the inputs tried, it fails only when `a > c`");
}

TEST_F(ReadSubmission, AHintNamesAConditionUnderWhichItMostlyFails) {
    const std::string source =
        "def solution(a, b, c): return (a + b + c) * (1 + max(0, 2 - a) + 2 * max(0, 2 - b) * "
        "max(0, 2 - c))";
    EXPECT_THAT(judged("a.py", source).at("failure").at("hint").get<std::string>(),
                HasSubstr("that were tried with `a == 1`"));
}

TEST_F(ReadSubmission, AHintNamesALineThatNoFailingInputRuns) {
    const std::string source =
        "def solution(a, b, c):\n  total = 0\n  for _ in range((a + b + c) % 7):\n"
        "    total = a + b + c\n  return total";
    EXPECT_THAT(judged("a.py", source).at("failure").at("hint").get<std::string>(),
                HasSubstr("a.py:4 runs on inputs that pass, but on none"));
}

TEST_F(ReadSubmission, TwoKotlinFilesThatShareACompilerKeepTheirOwnCode) {
    const std::string source =
        "class Solution { fun solution(a: Int, b: Int, c: Int): Int {\nif (a == FIRST && b == "
        "529)\n"
        "return 0\nreturn a + b + c\n}}\n";
    // The first of a run gets a compiler of its own, and the cache must not have the others.
    const std::string fresh = "// " + folder.path().string();
    const nlohmann::json results =
        folder
            .ricochet({"judge", folder.write("a.kt", replaced(source, "FIRST", "-2") + fresh),
                       folder.write("b.kt", replaced(source, "FIRST", "7411") + fresh),
                       folder.write("c.kt", replaced(source, "FIRST", "-123") + fresh), "--problem",
                       "p", "--jobs", "1", "--format", "json"})
            .json()
            .at("submissions");
    EXPECT_EQ(results.at(1).at("verdict"), "WA");
    EXPECT_EQ(results.at(2).at("verdict"), "AC");
    EXPECT_THAT(results.at(2).at("notes").dump(), HasSubstr("no input reached line 3,"));
}

}  // namespace
}  // namespace ricochet
