// Packages of testcase.ac, and what their validators make when they run backwards.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

class BackwardsPackage : public testing::Test {
protected:
    BackwardsPackage() {
        folder.write("third_party/testlib/testlib.h",
                     read_file(source_folder / "tests/data/testlib/testlib.h"));
        folder.write("p/metadata.yaml",
                     "externalLink: https://www.acmicpc.net/problem/1\ntimeLimitMs: 2000\n");
        folder.write("p/correct.py", "input()\nprint(sum(map(int, input().split())))");
    }

    void validate_by(std::string_view body) const {
        folder.write("p/validator.cpp",
                     fmt::format("#include \"testlib.h\"\n#include <set>\nint main() "
                                 "{{\nregisterValidation();\n{}\ninf.readEof();\n}}\n",
                                 body));
    }
    void validate_numbers() const {
        validate_by(
            "int n = inf.readInt(1, 3000); inf.readEoln(); inf.readInts(n, 0, 1000000); "
            "inf.readEoln();");
    }
    /// These have passed the unchanged validator.
    std::string generated(const std::string& options) const {
        folder.write("p/correct.py", "print(0)");
        const Transcript run = folder.shell("ricochet gen --problem p " + options);
        EXPECT_EQ(run.exit.code, 0) << run.err;
        return run.out;
    }
    std::string largest() const { return generated("--family uniform --size 900000"); }
    json judged(const std::string& source, const std::string& shrink_seconds = "0") const {
        return folder.result_of({"judge", folder.write("a.py", source), "--problem", "p",
                                 "--shrink-seconds", shrink_seconds});
    }

    TestFolder folder;
};

TEST_F(BackwardsPackage, AFailureShrinksBelowThePackagesOwnInputAndSaysWhereItCameFrom) {
    validate_numbers();
    folder.write("p/sample_1.in", "5\n70 80 90 80 60\n");
    folder.write("p/sample_1.out", "380\n");
    const json result = judged("input()\nprint(sum(set(map(int, input().split()))))", "100");
    EXPECT_THAT(result["failure"]["input"].get<std::string>(),
                testing::MatchesRegex("2\n[0-9]+ [0-9]+\n"));
    EXPECT_THAT(result["notes"].dump(), HasSubstr("example sample_1.in"));
    EXPECT_EQ(folder.shell(result["failure"]["replay"]).exit.code, 1);
}

TEST_F(BackwardsPackage, AnOverflowThatNeedsTheLimitsIsFound) {
    validate_numbers();
    const json result = judged("input()\nprint(sum(map(int, input().split())) % 2**31)");
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("ricochet made the input"));
}

TEST_F(BackwardsPackage, AnInputOnWhichTheReferencesDifferAccusesNobody) {
    validate_numbers();
    const std::string without_zeros = "input()\nprint(sum(int(x) or 1 for x in input().split()))";
    EXPECT_EQ(judged(without_zeros)["verdict"], "WA");
    folder.write("p/correct_other.py", without_zeros);
    const json result = judged(without_zeros);
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("correct_other.py gives another answer"));
}

TEST_F(BackwardsPackage, AnInputOnWhichTheReferencePrintsItsInfinityAccusesNobody) {
    validate_by("inf.readInt(0, 9); inf.readEoln();");
    folder.write("p/correct.py", "INF = 10**4 + 1\nn = int(input())\nprint(36 // n if n else INF)");
    const json result = judged("print(36 // int(input()))");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("correct.py prints 10001 there"));
    // A statement that asks for this number shows it in an example.
    folder.write("p/sample_1.in", "10\n");
    folder.write("p/correct.py",
                 "INF = 10001\nn = int(input())\nprint(36 // n if n % 10 else INF)");
    folder.write("p/sample_1.out", "10001\n");
    EXPECT_EQ(judged("n = int(input())\nprint(10001 if n > 9 else 36 // n)")["verdict"], "RE");
}

TEST_F(BackwardsPackage, AHalfThatIsRoundedTheOtherWayAccusesNobody) {
    validate_by("inf.readInt(0, 9); inf.readEoln();");
    folder.write("p/correct.py", "print('%.1f' % (int(input()) / 4))");
    const json result = judged("print('%.1f' % (int(input()) / 4 + 1e-9))");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("how the last decimals are rounded"));
    EXPECT_EQ(judged("print('%.1f' % (int(input()) // 4))")["verdict"], "WA");
}

TEST_F(BackwardsPackage, AProductInAnotherOrderAccusesNobody) {
    validate_by("inf.readInt(1, 99); inf.readEoln();");
    folder.write("p/correct.py", "print('%.3f' % (int(input()) * 1.1 * 7.3 * 1e13))");
    const json result = judged("print('%.3f' % (1e13 * 7.3 * 1.1 * int(input())))");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("how the last decimals are rounded"));
    EXPECT_EQ(judged("print('%.3f' % (int(input()) * 8.030001e13))")["verdict"], "WA");
}

TEST_F(BackwardsPackage, ADecimalThatNoDoubleHoldsAccusesNobody) {
    validate_by("inf.readInt(0, 24); inf.readEoln();");
    folder.write("p/correct.py", "print(str(9 ** int(input())) + '.000')");
    const json result = judged("print('%.3f' % 9.0 ** int(input()))");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("more digits than a `double` holds"));
    EXPECT_EQ(judged("print('%.3f' % 9.0 ** min(int(input()), 12))")["verdict"], "WA");
}

TEST_F(BackwardsPackage, AnInputOnWhichTheReferenceIsUndefinedAccusesNobody) {
    validate_by("inf.readInt(1, 50000); inf.readEoln();");
    folder.write(
        "p/correct.cpp",
        "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * n); }");
    fs::remove(folder.path() / "p/correct.py");
    const json result = judged("print(int(input()) ** 2)");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"].dump(), HasSubstr("undefined behaviour"));
}

TEST_F(BackwardsPackage, AReferenceThatOverflowsOnThePackagesOwnInputAccusesNobody) {
    folder.write(
        "p/correct.cpp",
        "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * n); }");
    fs::remove(folder.path() / "p/correct.py");
    folder.write("p/testcase_1.txt", "3\n");
    folder.write("p/testcase_2.txt", "50000\n");
    EXPECT_EQ(judged("print(int(input()) ** 2)")["verdict"], "AC");
    EXPECT_EQ(judged("print(int(input()) * 2)")["verdict"], "WA");
}

TEST_F(BackwardsPackage, AReferenceThatOnlyANewerStandardBreaksAccusesNobody) {
    folder.write("p/correct.cpp",
                 "#include <iostream>\nchar rows[3][2];\n"
                 "int main() { std::cin >> rows[0] >> rows[1]; std::cout << rows[0][1] - 0; }");
    fs::remove(folder.path() / "p/correct.py");
    folder.write("p/testcase_1.txt", "ab\ncd\n");
    EXPECT_EQ(judged("print(ord(input()[1]))")["verdict"], "AC");
}

TEST_F(BackwardsPackage, AStoredInputWithCountlessTestsIsLeftOutOfABaekjoonProblem) {
    validate_by(
        "while (true) { int a = inf.readInt(-1, 99); inf.readEoln(); if (a == -1) break; }");
    folder.write("p/correct.py", "print(0)");
    folder.write("p/singlegen_few.py", "print('7\\n' * 500 + '-1')");
    folder.write("p/singlegen_many.py", "print('7\\n' * 50000 + '-1')");
    EXPECT_EQ(judged("print(0)")["coverage"]["families"]["stored"], 1);
}

TEST_F(BackwardsPackage, AReferenceThatReadsItsUnsetStackAnswersAsInANewProcess) {
    folder.write(
        "p/correct.cpp",
        "#include <cstdio>\nint main() { volatile char seen[40000]; int n, sum = 0; scanf(\"%d\", "
        "&n);"
        "seen[n] = 1; for (int i = 0; i < 99; ++i) sum += seen[i]; printf(\"%d\", sum); }");
    fs::remove(folder.path() / "p/correct.py");
    for (const char* number : {"1", "2", "3"})
        folder.write(fmt::format("p/testcase_{}.txt", number), number);
    const json result = judged("print(1)");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_THAT(result["notes"], testing::IsEmpty());
}

TEST_F(BackwardsPackage, AnInputOnWhichTheReferenceCrashesIsDropped) {
    validate_by("inf.readInt(0, 9); inf.readEoln();");
    folder.write("p/correct.py", "print(9 // int(input()))");
    const json result = judged("print(9 // int(input()))");
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_EQ(result["coverage"]["families"]["exhaustive"], 9);
}

TEST_F(BackwardsPackage, ChecksOfAWholeInputAreMetAtTheLimits) {
    validate_by(R"(
        static int root[5001];
        const auto find = [](int v) { while (root[v]) v = root[v]; return v; };
        int n = inf.readInt(2, 5000); inf.readEoln();
        std::vector<int> labels = inf.readInts(n, 1, n); inf.readEoln();
        ensuref(std::set<int>(labels.begin(), labels.end()).size() == n, "a permutation");
        for (int i = 1; i < n; ++i) {
            int u = find(inf.readInt(1, n)); inf.readSpace();
            int v = find(inf.readInt(1, n)); inf.readEoln();
            ensuref(u != v, "a tree");
            if (u != v) root[v] = u;
        })");
    EXPECT_THAT(largest(), StartsWith("5000\n"));
}

TEST_F(BackwardsPackage, AGridsWidthLettersAndStartAreLearntFromItsChecks) {
    validate_by(R"(
        int n = inf.readInt(2, 60); inf.readSpace();
        int m = inf.readInt(2, 80); inf.readEoln();
        int starts = 0;
        for (int i = 0; i < n; ++i) {
            std::string row = inf.readToken(); inf.readEoln();
            ensuref(row.size() == m, "width");
            for (char c : row) { ensuref(c == '.' || c == '#' || c == 'S', "letter"); starts += c == 'S'; }
        }
        ensuref(starts == 1, "start");)");
    const std::string grid = largest();
    EXPECT_THAT(grid, StartsWith("60 80\n"));
    EXPECT_GT(std::ranges::count(grid, '#'), 1000);
}

TEST_F(BackwardsPackage, AnInputThatEndsWithAClosingLineGetsOne) {
    validate_by(
        "while (true) { int a = inf.readInt(-1, 99); inf.readEoln(); if (a == -1) break; }");
    const std::string input = largest();
    EXPECT_THAT(input, testing::EndsWith("\n-1\n"));
    EXPECT_GT(std::ranges::count(input, '\n'), 5);
}

TEST_F(BackwardsPackage, ABoundThatTheValidatorsAuthorAssumedIsKeptToTheExamples) {
    validate_by(R"(
        // The statement gives no upper bound.
        int n = inf.readInt(1, 3000); inf.readEoln();

        inf.readInts(n, 0, 1000000); inf.readEoln();)");
    folder.write("p/sample_1.in", "12\n1 2 3 4 5 6 7 8 9 10 11 12\n");
    const std::string input = largest();
    EXPECT_THAT(input, StartsWith("12\n"));
    EXPECT_GT(input.size(), 60);
}

TEST_F(BackwardsPackage, ANumeralWithoutABoundIsNoGreaterThanTheExamples) {
    validate_by(R"(inf.readToken("[0-9]+"); inf.readEoln();)");
    folder.write("p/sample_1.in", "1500000000\n");
    const std::string inputs = generated("--family highest --size 50 --count 9");
    for (const std::string_view line : split(inputs, '\n'))
        EXPECT_THAT(parse_number<std::int64_t>(line),
                    testing::Optional(testing::Le(1'500'000'000)));
}

TEST_F(BackwardsPackage, TextThatTheValidatorDoesNotCheckComesOnlyFromTheExamples) {
    validate_by("inf.readToken(); inf.readEoln();");
    folder.write("p/sample_1.in", "12:30\n");
    folder.write("p/sample_2.in", "07:05\n");
    const std::string inputs = generated("--count 40");
    EXPECT_THAT(split(inputs, '\n'), testing::Each(testing::AnyOf("12:30", "07:05")));
}

TEST_F(BackwardsPackage, AValidatorThatCannotRunBackwardsLeavesThePackagesOwnInputs) {
    validate_by("inf.onlyInThisTestlib(); inf.readEoln();");
    folder.write("p/correct.py", "print(input())");
    folder.write("p/singlegen_1.py", "print(7)");
    folder.write("p/testcase_1.txt", "3\r\n");
    EXPECT_EQ(judged("print(input())")["coverage"]["families"], (json{{"stored", 2}}));
    EXPECT_EQ(judged("print(min(int(input()), 4))", "100")["failure"]["input"], "5\n");
}

TEST_F(BackwardsPackage, AnExampleShowsThatLayoutMattersAndALackingCheckerGivesNoVerdict) {
    folder.write("p/correct.py", "print(' *\\n**')");
    folder.write("p/sample_1.in", "2\n");
    folder.write("p/sample_1.out", " *\n**\n");
    EXPECT_EQ(judged("print('*\\n**')")["verdict"], "WA");
    EXPECT_EQ(judged("print(' * \\n**')")["verdict"], "AC");
    folder.write("p/metadata.yaml", "isSpecialJudge: true\n");
    EXPECT_THAT(judged("print('other')").dump(), HasSubstr("no checker"));
}

TEST_F(BackwardsPackage, AValidatorThatDoesNotCompileIsTheProblemsFault) {
    validate_by("no such statement");
    folder.write("p/generator.py", "print('1\\n1')");
    const Transcript run =
        folder.ricochet({"judge", folder.write("a.py", "print(1)"), "--problem", "p"});
    EXPECT_EQ(run.exit.code, 3);
    EXPECT_THAT(run.out + run.err, HasSubstr("validator.cpp:5"));
}

}  // namespace
}  // namespace ricochet
