// The commands on problems that are made from constraints.

#include <gmock/gmock.h>

#include "base/text.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// "The largest sum of two neighbours", in the folder `p`.
class AnyProblem : public testing::Test {
protected:
    AnyProblem() {
        folder.write("p/problem.toml", definition);
        folder.write("p/reference.py", right_source);
        folder.write("right.py", right_source);
        folder.write("misses_last.py",
                     replaced(right_source, "zip(a, a[1:])", "zip(a[:max(len(a) - 2, 1)], a[1:])"));
    }

    Transcript run(const std::string& arguments) const {
        return folder.shell("ricochet " + arguments);
    }
    json result(const std::string& arguments) const {
        return run(arguments + " --format json").result();
    }

    const std::string definition = R"toml(signature = "int solution(int[] a)"
constraints = '''
2 <= len(a) <= 300
0 <= a[i] <= 1000
'''

[[examples]]
arguments = [[1, 5, 2]]
result = 7
)toml";
    const std::string right_source =
        "def solution(a):\n    return max(x + y for x, y in zip(a, a[1:]))\n";
    TestFolder folder;
};

TEST_F(AnyProblem, APassSaysWhatItCovered) {
    const json passed = result("judge right.py --problem p");
    ASSERT_EQ(passed["verdict"], "AC") << passed["error"];
    EXPECT_EQ(passed["problem"], "p");
    EXPECT_GT(passed["cases_run"], 1000);
    EXPECT_GT(passed["coverage"]["answers"], 100);
    EXPECT_EQ(passed["coverage"]["families"]["example"], 1);
    EXPECT_FALSE(passed["coverage"]["sizes"].empty());
}

TEST_F(AnyProblem, TheLargeInputsOfOneNumberAreNotRepeated) {
    folder.write("p/problem.toml",
                 "signature = 'int solution(int n)'\nconstraints = '1 <= n <= 14'");
    folder.write("p/reference.py", "def solution(n): return n");
    // Each number is once among the small inputs, and at most once among the large.
    const json passed = result("judge p/reference.py --problem p");
    EXPECT_EQ(passed["coverage"]["answers"], 14);
    EXPECT_LE(passed["cases_run"], 2 * 14);
}

TEST_F(AnyProblem, AFaultIsShrunkToThreeSmallItemsAndItsReplayFailsAlike) {
    const json failure =
        result("stress misses_last.py --problem p --size 200 --save kept")["failure"];
    EXPECT_EQ(failure["arguments"], json::parse("[[0, 0, 1]]"));
    EXPECT_EQ(failure["expected"], 1);
    EXPECT_EQ(failure["returned"], 0);
    EXPECT_EQ(folder.read(failure["saved"]), "[0, 0, 1]\n");
    const std::string replay = failure["replay"];
    EXPECT_EQ(folder.shell(replay + " --format json").result()["failure"]["arguments"],
              failure["arguments"]);
    EXPECT_EQ(result("judge misses_last.py --problem p --cases kept")["verdict"], "WA");
    EXPECT_EQ(result("judge right.py --problem p --cases kept")["cases_run"], 1);
}

TEST_F(AnyProblem, ALargeFailureIsSavedWholeAndItsReplayStaysShort) {
    folder.write("capped.py", replaced(right_source, "return", "return (len(a) > 150) +"));
    const json failure = result("judge capped.py --problem p")["failure"];
    EXPECT_EQ(failure["arguments"][0].size(), 151);
    EXPECT_EQ(json::parse(read_file(failure["saved"].get<std::string>())), failure["arguments"][0]);
    const std::string replay = failure["replay"];
    EXPECT_LT(replay.size(), 100 + binary_folder.string().size());
    EXPECT_EQ(folder.shell(replay).exit.code, 1);
}

TEST_F(AnyProblem, OneSeedGivesTheSameFirstFailureWithAnyJobs) {
    folder.write("rare.py", replaced(right_source, "return", "return (sum(a) % 4001 == 4000) +"));
    const auto first_failure = [&](const char* jobs) {
        return result(
            std::string("stress rare.py --problem p --seconds 300 --shrink-seconds 0 --jobs ") +
            jobs)["failure"]["case"];
    };
    const json id = first_failure("1");
    EXPECT_EQ(first_failure("3"), id);
    EXPECT_EQ(result("judge rare.py --problem p --case " + id.get<std::string>())["verdict"], "WA");
}

TEST_F(AnyProblem, GenSolveAndCheckAgree) {
    ASSERT_EQ(run("gen --problem p --count 5 --seed 2 --out made").exit.code, 0);
    EXPECT_EQ(result("judge right.py --problem p --cases made")["cases_run"], 5);
    EXPECT_EQ(std::ranges::count(run("gen --problem p --count 5").out, '\n'), 5);
    EXPECT_EQ(folder.ricochet({"solve", "--problem", "p"}, "a = {3, 4, 1}").out, "7\n");
    folder.write("a.in", "[3, 4, 1]\r\n");
    EXPECT_EQ(run("check a.in --problem p --answer 7").exit.code, 0);
    EXPECT_EQ(run("check a.in --problem p --answer 5").exit.code, 1);
    const Transcript invalid = run("check '[3]' --problem p");
    EXPECT_EQ(invalid.exit.code, 2);
    EXPECT_THAT(invalid.err, HasSubstr("2 <= len(a) <= 300"));
}

TEST_F(AnyProblem, ACommandReadsASavedCaseAndPrintsJson) {
    folder.write("main.py", right_source + "import json\nprint(solution(json.loads(input())))");
    EXPECT_EQ(result("stress --command 'python3 main.py' --problem p --count 5")["verdict"], "AC");
}

TEST_F(AnyProblem, CompareTimesTheLargestInputs) {
    const json standing =
        result("compare right.py p/reference.py --problem p --seconds 0.1")["standing"];
    EXPECT_GT(standing["workloads"].size(), 2);
}

TEST_F(AnyProblem, TwoSolutionsThatDisagreeAreWordedSo) {
    const std::string options =
        " --against right.py --constraints '2 <= len(a) <= 9; 0 <= a[i] <= 9'";
    const Transcript untyped = run("stress misses_last.py" + options);
    EXPECT_EQ(untyped.exit.code, 2);
    EXPECT_THAT(untyped.err, HasSubstr("--signature"));

    const json failure =
        result("stress misses_last.py --signature 'int solution(int[] a)'" + options)["failure"];
    EXPECT_THAT(failure["message"].dump(), HasSubstr("they disagree"));
    EXPECT_EQ(folder.shell(failure["replay"]).exit.code, 1);
}

TEST_F(AnyProblem, WhenTheOtherSolutionCrashesItIsNamedAndNobodyIsAccused) {
    folder.write(
        "other.py",
        "def solution(a: list[int]) -> int:\n    return a[0] + a[1] if len(a) == 2 else 1 // 0");
    const Transcript crashed =
        run("stress right.py --against other.py --constraints '2 <= len(a) <= 9; 0 <= a[i] <= 9' "
            "--format json");
    EXPECT_EQ(crashed.exit.code, 3);
    EXPECT_TRUE(crashed.result()["verdict"].is_null());
    EXPECT_THAT(crashed.err,
                testing::ContainsRegex("other.py:2: ZeroDivisionError.*the input was a = "));
}

TEST_F(AnyProblem, AReferenceThatItsBruteForceContradictsAccusesNobody) {
    folder.write("p/reference.py", replaced(right_source, "return", "return (a == [0, 0]) +"));
    folder.write("p/brute.py", right_source);
    const Transcript judged = run("judge right.py --problem p");
    EXPECT_EQ(judged.exit.code, 3);
    EXPECT_THAT(judged.err, HasSubstr("p/reference.py answers 1, but p/brute.py answers 0"));
    EXPECT_EQ(run("verify p").exit.code, 1);
}

TEST_F(AnyProblem, AReferenceThatFailsAnExampleAccusesNobody) {
    folder.write("p/problem.toml", replaced(definition, "result = 7", "result = 8"));
    const Transcript judged = run("judge right.py --problem p");
    EXPECT_EQ(judged.exit.code, 3);
    EXPECT_THAT(judged.err, HasSubstr("this example's result is 8"));
}

TEST_F(AnyProblem, HooksNarrowTheInputsAddTheirOwnAndAcceptOtherAnswers) {
    folder.write("p/hooks.py", R"(def valid(a): return 13 not in a
def generate(random, size): return [[777, 778, random.choice([13, 779])]]
def check(arguments, expected, actual): return abs(actual) == expected
)");
    folder.write("negated.py", replaced(right_source, "return ", "assert 13 not in a; return -"));
    EXPECT_EQ(result("judge negated.py --problem p")["verdict"], "AC");
    folder.write("special.py", replaced(right_source, "return", "return (a == [777, 778, 779]) +"));
    EXPECT_THAT(result("judge special.py --problem p")["failure"]["case"].dump(),
                HasSubstr("hook-"));
}

TEST_F(AnyProblem, AHookIsConfinedAndItsFaultIsTheProblems) {
    folder.write("p/hooks.py",
                 "def valid(a):\n    return open('" + (folder.path() / "right.py").string() + "')");
    const Transcript judged = run("judge right.py --problem p");
    EXPECT_EQ(judged.exit.code, 3);
    EXPECT_THAT(judged.err, HasSubstr("p/hooks.py:2: PermissionError"));
}

TEST_F(AnyProblem, NoInputWhoseAnswerBreaksAConditionReachesASubmission) {
    folder.write("p/problem.toml", replaced(definition, "<= 1000\n", "<= 1000\nresult % 2 == 1\n"));
    folder.write("odd.py", replaced(right_source, "return", "return 1 |"));
    EXPECT_EQ(result("judge odd.py --problem p")["verdict"], "AC");

    folder.write("p/problem.toml", replaced(definition.substr(0, definition.find("[[")),
                                            "<= 1000\n", "<= 1000\nresult < 0\n"));
    const Transcript impossible = run("judge odd.py --problem p");
    EXPECT_EQ(impossible.exit.code, 2);
    EXPECT_THAT(impossible.err, HasSubstr("result < 0"));
}

TEST_F(AnyProblem, VerifyChecksTheSubmissionsAndWarnsOfADominantAnswer) {
    folder.write("p/submissions/wrong_answer/a.py", folder.read("misses_last.py"));
    EXPECT_EQ(run("verify p").exit.code, 0);
    folder.write("p/reference.py", "def solution(a): return 7");
    folder.write("p/submissions/accepted/a.py", right_source);
    const Transcript verified = run("verify p");
    EXPECT_EQ(verified.exit.code, 1);
    EXPECT_THAT(verified.out, HasSubstr("p/submissions/accepted/a.py gets WA"));
    EXPECT_THAT(verified.out, HasSubstr("one answer dominates"));
}

}  // namespace
}  // namespace ricochet
