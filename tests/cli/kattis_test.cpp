// Packages in the format of Kattis and DOMjudge.

#include <gmock/gmock.h>

#include "problem/packages/package.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class KattisPackage : public testing::Test {
protected:
    KattisPackage() {
        folder.write("p/problem.yaml", "name: Halves\n");
        add_test("sample/1", "3\n", "Half 1.5\n");
        add_test("secret/group/2", "2001\r\n", "Half 1000.5\r\n");
    }

    void add_test(const std::string& name, std::string_view input, std::string_view answer) const {
        folder.write("p/data/" + name + ".in", input);
        folder.write("p/data/" + name + ".ans", answer);
    }
    ProblemDefinition read() const {
        return read_package(*package_format_of(folder.path() / "p"), folder.path() / "p");
    }
    bool takes(const std::string& flags, const std::string& expected,
               const std::string& output) const {
        folder.write("p/problem.yaml", "validator_flags: " + flags);
        return same_answer(Value(expected), Value(output), read().rule);
    }
    std::string error_with(const std::string& name, std::string_view text) const {
        folder.write("p/" + name, text);
        try {
            read();
        } catch (const InputError& error) {
            return error.what();
        }
        return "no error";
    }
    nlohmann::json judged(std::string_view source) const {
        return folder.result_of({"judge", folder.write("a.py", source), "--problem", "p"});
    }

    const std::string right = "print('Half', int(input()) / 2)";
    TestFolder folder;
};

TEST_F(KattisPackage, TheDefaultValidatorFollowsItsFlags) {
    EXPECT_TRUE(takes("", "Yes 1\n", "yES\n1"));
    EXPECT_FALSE(takes("", "1\n", "1.0\n"));
    EXPECT_FALSE(takes("case_sensitive", "Yes\n", "yes\n"));
    EXPECT_FALSE(takes("space_change_sensitive", "a b\nc\n", "a b \nc\n"));
    EXPECT_TRUE(takes("space_change_sensitive", "a  b\n", "A  b\n"));
    EXPECT_TRUE(takes("float_tolerance 1e-2", "1000 0", "1009 0.009"));
    EXPECT_FALSE(takes("float_absolute_tolerance 1e-2", "1000", "1000.1"));
    EXPECT_FALSE(takes("float_relative_tolerance 1e-2", "0.1", "0.105"));
    EXPECT_TRUE(takes("float_relative_tolerance 1e-6 float_absolute_tolerance 0.5", "1e9 1",
                      "1000000900 1.4"));
    EXPECT_TRUE(takes("float_tolerance 0", "1", "1.0"));
    EXPECT_THAT(error_with("problem.yaml", "validator_flags: float_tolerance"),
                HasSubstr("needs a number"));
}

TEST_F(KattisPackage, TheLimitsComeFromAnyOfTheirFiles) {
    folder.write("p/problem.yaml", "");
    folder.write("p/domjudge-problem.ini", "\xEF\xBB\xBFname = \"A; B\"\rtimelimit='3'\r\n");
    EXPECT_EQ(read().title, "A; B");
    EXPECT_EQ(read().time_limit, Seconds(3));
    folder.write("p/.timelimit", "1.5\n");
    EXPECT_EQ(read().time_limit, Seconds(1.5));
    folder.write("p/problem.yaml",
                 "name: {sv: Halvor, en: Halves}\nlimits: {time_limit: 2, memory: 64}");
    EXPECT_EQ(read().title, "Halves");
    EXPECT_EQ(read().time_limit, Seconds(2));
    EXPECT_EQ(read().memory_limit, 64 * mebibyte);
    EXPECT_THAT(error_with("problem.yaml", "limits: {memory: -1}"),
                HasSubstr("memory limit must be"));
}

TEST_F(KattisPackage, OtherKindsOfProblemAreRefusedByName) {
    EXPECT_THAT(error_with("problem.yaml", "validation: custom interactive"),
                HasSubstr("interactive problems are not supported"));
    EXPECT_THAT(error_with("problem.yaml", "type: [scoring]"),
                HasSubstr("scored problems are not supported"));
    EXPECT_THAT(error_with("problem.yaml", "validation: custom"),
                HasSubstr("one program in output_validators"));
    folder.write("p/problem.yaml", "");
    EXPECT_THAT(error_with("data/secret/3.in", "1\n"), HasSubstr("3.ans"));
}

TEST_F(KattisPackage, TheNewerVersionsHaveArgumentsAndConstants) {
    folder.write("p/problem.yaml",
                 "problem_format_version: 2025-09\nconstants: {most: 9, error: {value: 0.5}}");
    folder.write("p/data/test_group.yaml",
                 "output_validator_args: [float_tolerance, '{{error}}']\ninput_validator_args: "
                 "{bounds: [--strict]}");
    folder.write("p/input_validators/bounds.py", "exit(42 if int(input()) <= {{most}} else 43)");
    const ProblemDefinition definition = read();
    EXPECT_EQ(definition.rule.tolerance, 0.5);
    EXPECT_THAT(definition.validators.at(0).file.text, HasSubstr("<= 9 else"));
    EXPECT_THAT(definition.validators.at(0).arguments, testing::ElementsAre("--strict"));
}

TEST_F(KattisPackage, TheStoredAnswersJudgeWithoutAnySolution) {
    EXPECT_EQ(judged("print('HALF', int(input()) / 2)")["verdict"], "AC");
    const nlohmann::json wrong = judged("print('Half', int(input()) % 100 / 2)");
    EXPECT_EQ(wrong["verdict"], "WA");
    EXPECT_EQ(wrong["failure"]["input"], "2001\n");
}

TEST_F(KattisPackage, AnOutputValidatorOfSeveralFilesDecidesByItsExitCode) {
    folder.write("p/problem.yaml", "validation: custom\nvalidator_flags: 2");
    folder.write("p/output_validators/v/times.py", "def times(a, b): return a * b");
    folder.write(
        "p/output_validators/v/main.py",
        "import sys\nfrom times import times\nopen(sys.argv[3] + 'judgemessage.txt', 'w')\n"
        "half = float(input().split()[-1])\n"
        "sys.exit(42 if times(half, int(sys.argv[4])) == int(open(sys.argv[1]).read()) else 43)");
    EXPECT_EQ(judged("print(int(input()) / 2)")["verdict"], "AC");
    EXPECT_EQ(judged("print(int(input()) // 2)")["verdict"], "WA");
    folder.write("p/output_validators/v/main.py", "pass");
    const Transcript broken = folder.ricochet({"judge", "a.py", "--problem", "p"});
    EXPECT_EQ(broken.exit.code, 3);
    EXPECT_THAT(broken.out, HasSubstr("42 or 43"));
}

TEST_F(KattisPackage, VerifyHoldsEachSolutionToItsFolder) {
    folder.write("p/.timelimit", "0.5");
    folder.write("p/input_validators/bounds.py", "exit(42 if int(input()) < 3000 else 43)");
    folder.write("p/input_validators/bounds.ctd", "INT(1, 3000) NEWLINE");
    folder.write("p/submissions/accepted/right.py", right);
    folder.write("p/submissions/accepted/parts/half.c", "double half(int n) { return n / 2.0; }");
    folder.write("p/submissions/accepted/parts/start.c",
                 "#include <stdio.h>\ndouble half(int);\nint main() { int n; scanf(\"%d\", &n); "
                 "printf(\"Half %g\", half(n)); }");
    folder.write("p/submissions/accepted/classes/Half.java",
                 "class Half { static double of(int n) { return n / 2.0; } }");
    folder.write(
        "p/submissions/accepted/classes/Main.java",
        "public class Main { public static void main(String[] a) { System.out.println(\"Half \" + "
        "Half.of(new java.util.Scanner(System.in).nextInt())); } }");
    folder.write("p/submissions/wrong_answer/floors.py", "print('Half', int(input()) // 2)");
    folder.write("p/submissions/time_limit_exceeded/loops.c", "int main() { for (;;) {} }");
    folder.write("p/submissions/run_time_error/throws.py", "1 / 0");
    const Transcript sound = folder.ricochet({"verify", "p"});
    EXPECT_EQ(sound.exit.code, 0) << sound.out << sound.err;
    EXPECT_THAT(sound.out, AllOf(HasSubstr("2 cases (example 1, stored 1)"), HasSubstr("5 B"),
                                 HasSubstr("6 solutions"), HasSubstr("bounds.ctd is not used")));

    fs::remove_all(folder.path() / "p/submissions");
    folder.write("p/submissions/accepted/right.py", right);
    folder.write("p/submissions/accepted/wrong.py", "print('Half 1.5')");
    folder.write("p/submissions/time_limit_exceeded/quick.py", right);
    add_test("secret/3", "3001\n", "Half 1500.5\n");
    const Transcript faulty = folder.ricochet({"verify", "p"});
    EXPECT_EQ(faulty.exit.code, 1);
    EXPECT_THAT(faulty.out,
                AllOf(HasSubstr("fault: p/submissions/accepted/wrong.py gets WA"),
                      HasSubstr("fault: p/submissions/time_limit_exceeded/quick.py gets AC"),
                      HasSubstr("fault: a validator rejects the stored input secret/3")));
}

TEST_F(KattisPackage, UndefinedBehaviourInAnAcceptedSolutionIsOnlyAWarning) {
    folder.write("p/submissions/accepted/a.c",
                 "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); volatile int big = n "
                 "* 2000000000; printf(\"Half %g\", n / 2.0); }");
    const Transcript whole = folder.ricochet({"verify", "p"});
    EXPECT_EQ(whole.exit.code, 0);
    EXPECT_THAT(whole.out, HasSubstr("warning: p/submissions/accepted/a.c gets UB"));
    EXPECT_THAT(folder.ricochet({"verify", "p", "--quick"}).out, Not(HasSubstr("UB")));
}

TEST_F(KattisPackage, AmongSeveralOneThatDoesNotOpenCostsOnlyItself) {
    folder.write("q/problem.yaml", "name: [");
    const Transcript run = folder.ricochet({"verify", "q", "p"});
    EXPECT_EQ(run.exit.code, 3);
    EXPECT_THAT(run.out, AllOf(HasSubstr("q/problem.yaml:1"), HasSubstr("ok      p"),
                               HasSubstr("Failed: 1 of 2")));
}

}  // namespace
}  // namespace ricochet
