// A failure's severity and observed cause, and the note on a pass whose time grows fast.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

class Explaining : public testing::Test {
protected:
    Explaining() { write_problem("sum(a)", "10^9"); }

    void write_problem(std::string_view answer, std::string_view greatest) const {
        folder.write("p/problem.toml",
                     fmt::format("signature = 'long solution(long[] a)'\nconstraints = "
                                 "'1 <= len(a) <= 300; 0 <= a[i] <= {}'",
                                 greatest));
        folder.write("p/reference.py", fmt::format("def solution(a): return {}", answer));
    }

    nlohmann::json failure_of(const std::string& name, std::string_view source) const {
        return folder.result_of({"judge", folder.write(name, source), "--problem", "p"})
            .at("failure");
    }
    nlohmann::json failure_when(std::string_view condition) const {
        return failure_of("mine.py",
                          fmt::format("def solution(a): return sum(a) + ({})", condition));
    }
    int exit_code(const std::string& command) const {
        return std::stoi(folder.shell(command + " >/dev/null 2>&1; echo $?").out);
    }

    TestFolder folder;
};

TEST_F(Explaining, AFailureOnOrdinaryInputsIsCommonAndHasItsShare) {
    const nlohmann::json failure = failure_when("len(a) % 2");
    EXPECT_EQ(failure.at("severity"), "common");
    EXPECT_GT(failure.at("sample").at("failed"), 0);
    EXPECT_GT(failure.at("sample").at("tried"), failure.at("sample").at("failed"));
}

TEST_F(Explaining, AnEdgeCaseIsRareAndOnlyTheLargestSizesAreLimits) {
    EXPECT_EQ(failure_when("len(a) == 1").at("severity"), "rare");
    EXPECT_EQ(failure_when("len(a) > 290").at("severity"), "limits");
}

TEST_F(Explaining, ACompileErrorIsCommon) {
    EXPECT_EQ(failure_of("mine.py", "def solution(a) return").at("severity"), "common");
}

TEST_F(Explaining, FailOnExcusesOnlyMilderFailuresThatWereRated) {
    folder.write("mine.py", "def solution(a): return sum(a) + (len(a) == 1)");
    EXPECT_EQ(exit_code("ricochet judge mine.py --problem p --fail-on common --output r.json"), 0);
    EXPECT_EQ(exit_code("ricochet report r.json"), 1);
    EXPECT_EQ(exit_code("ricochet report r.json --fail-on rare"), 1);
    EXPECT_EQ(exit_code("ricochet report r.json --fail-on common"), 0);
    EXPECT_EQ(exit_code("ricochet report r.json --fail-on all"), 2);

    nlohmann::json report = nlohmann::json::parse(folder.read("r.json"));
    nlohmann::json& result = report.at("submissions").at(0);
    result.at("failure").erase("severity");
    folder.write("unrated.json", report.dump());
    EXPECT_EQ(exit_code("ricochet report unrated.json --fail-on common"), 1);
    result.update({{"verdict", nullptr}, {"failure", nullptr}, {"error", "no compiler"}});
    folder.write("unjudged.json", report.dump());
    EXPECT_EQ(exit_code("ricochet report unjudged.json --fail-on common"), 3);
}

TEST_F(Explaining, EveryFormatSaysTheSeverityAndTheWorstComesFirst) {
    folder.write("s/a.py", "def solution(a): return sum(a) + (len(a) == 1)");
    folder.write("s/b.py", "def solution(a): return -1");
    const std::string text =
        folder.ricochet({"judge", "s", "--problem", "p", "--output", "r.json"}).out;
    ASSERT_THAT(text, HasSubstr("severity: rare"));
    EXPECT_LT(text.find("severity: common"), text.find("severity: rare"));
    for (const char* format : {"text", "markdown", "html", "junit"}) {
        EXPECT_THAT(folder.ricochet({"report", "r.json", "--format", format, "--lang", "ko"}).out,
                    HasSubstr("드묾(rare)"));
    }
}

TEST_F(Explaining, JavaNamesTheLineThatOverflowsAndNotAHash) {
    const nlohmann::json failure = failure_of("Mine.java", R"(class Solution {
        long solution(long[] a) {
            int hash = a.length; for (int i = 0; i < 20; i++) hash = hash * 31 + 7;
            int sum = 0;
            for (long x : a) sum += (int) x;
            return sum;
        }})");
    EXPECT_THAT(failure.at("hint"), HasSubstr("an int overflows at Mine.java:5"));
}

TEST_F(Explaining, JavaScriptThatIsOffOnlyPast2To53IsLimits) {
    write_problem("sum(a) % 10", "10^15");
    const nlohmann::json failure = failure_of(
        "mine.js", "function solution(a) {\nlet s = 0\nfor (const x of a) s += x\nreturn s % 10 }");
    EXPECT_THAT(failure.at("hint"), HasSubstr("passes 2^53 at mine.js:3"));
    EXPECT_EQ(failure.at("severity"), "limits");
}

TEST_F(Explaining, AnAnswerThatIsOnlyRoundedPast2To53IsLimitsWithoutALine) {
    write_problem("3 ** 34 if a == [0] else 1", "99");
    const nlohmann::json failure = failure_of(
        "mine.js", "function solution(a) { return a == '0' ? Number('16677181699666569') : 1 }");
    EXPECT_EQ(failure.at("severity"), "limits");
}

TEST_F(Explaining, ASortAsTextIsBlamedOnlyIfSortingByValueIsRight) {
    write_problem("min(a)", "99");
    EXPECT_THAT(failure_of("mine.js", "function solution(a) {\nreturn a.sort()[0] }").at("hint"),
                HasSubstr("at mine.js:2, it sorts numbers as text"));
    EXPECT_THAT(
        failure_of("other.js", "function solution(a) { [9, 10].sort(); return a[0] }").at("hint"),
        testing::Not(HasSubstr("as text")));
}

TEST_F(Explaining, ATimeoutInCNamesItsHotLine) {
    folder.write("mine.c", "int main(void) {\nvolatile unsigned n = 0;\nfor (;;) ++n;\n}");
    folder.write("right.py", "print(input())");
    const nlohmann::json result =
        folder.result_of({"judge", "mine.c", "--against", "right.py", "--input", "n",
                          "--constraints", "n == 1", "--time-limit", "0.2"});
    EXPECT_THAT(result.at("notes").dump(), HasSubstr("of the sampled time is at mine.c:3"));
}

}  // namespace
}  // namespace ricochet
