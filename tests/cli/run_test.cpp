// `ricochet run FILE INPUT`

#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace ricochet {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class RunCommand : public testing::Test {
protected:
    RunCommand() {
        folder.write("p/problem.toml",
                     "signature = 'int solution(int[] a)'\n"
                     "constraints = '1 <= len(a) <= 9; 0 <= a[i] <= 99'\n");
        folder.write("p/reference.py", "def solution(a): return sum(a)");
        folder.write("right.py", "def solution(a):\n    print('got', a)\n    return sum(a)");
        folder.write("wrong.py", "def solution(a): return max(a)");
    }

    Transcript run(const std::string& file, const std::string& input) const {
        return folder.ricochet({"run", file, input, "--problem", "p"}, "[1, 2]");
    }

    TestFolder folder;
};

TEST_F(RunCommand, ShowsThePrintsBothAnswersTheTimeAndTheMemory) {
    const Transcript passing = run("right.py", "[1, 2]");
    EXPECT_EQ(passing.exit.code, 0) << passing.err;
    EXPECT_THAT(passing.out,
                AllOf(testing::StartsWith("it printed:\n    got [1, 2]\n\nAC  right.py"),
                      HasSubstr("a = [1, 2]\n    expected  3\n    returned  3\n"),
                      ContainsRegex("time +[0-9.]+ [^ ]*s\n +memory +[0-9.]+ MiB")));
    const Transcript failing = run("wrong.py", "[1, 2]");
    EXPECT_EQ(failing.exit.code, 1);
    EXPECT_THAT(failing.out, AllOf(HasSubstr("WA  wrong.py"), HasSubstr("returned  2\n")));
}

TEST_F(RunCommand, TakesAFileOrStdinAndRefusesAnInvalidInput) {
    EXPECT_THAT(run("right.py", folder.write("a.in", "[4]")).out, HasSubstr("got [4]"));
    EXPECT_THAT(run("right.py", "-").out, HasSubstr("got [1, 2]"));
    const Transcript invalid = run("right.py", "[100]");
    EXPECT_EQ(invalid.exit.code, 2);
    EXPECT_THAT(invalid.err, HasSubstr("0 <= a[i] <= 99"));
    EXPECT_THAT(run("p", "[1]").err, HasSubstr("takes one file"));
}

TEST_F(RunCommand, LongOutputIsWholeAndHarmlessEvenBeforeACrash) {
    folder.write("loud.py",
                 "def solution(a):\n"
                 "    for i in range(30000): print('line', i)\n"
                 "    print('\\x1b[2J')\n"
                 "    return a[9]");
    const Transcript loud = run("loud.py", "[1]");
    EXPECT_EQ(loud.exit.code, 1);
    EXPECT_THAT(loud.out, AllOf(HasSubstr("line 15000\n"), HasSubstr("\\x1b[2J"),
                                HasSubstr("RE  loud.py  loud.py:4: IndexError")));
}

TEST_F(RunCommand, WithoutAReferenceTheAnswerIsShownUnchecked) {
    fs::remove(folder.path() / "p/reference.py");
    const Transcript unchecked = run("wrong.py", "[1, 2]");
    EXPECT_EQ(unchecked.exit.code, 0) << unchecked.err;
    EXPECT_THAT(unchecked.out, AllOf(HasSubstr("not checked"), HasSubstr("returned  2\n"),
                                     Not(HasSubstr("expected")), Not(HasSubstr("AC"))));
    EXPECT_THAT(run(folder.write("none.py", "def solution(a): pass"), "[1]").out,
                HasSubstr("expected a value of type `int`, got nothing (None)"));
}

TEST_F(RunCommand, WithoutAReferenceAnArrayFromCGetsNoVerdict) {
    folder.write("q/problem.toml", "signature = 'int[] solution(int n)'\nconstraints = 'n > 0'");
    folder.write("a.c", "int* solution(int n) { static int a[1]; return a; }");
    const Transcript refused = folder.ricochet({"run", "a.c", "1", "--problem", "q"});
    EXPECT_EQ(refused.exit.code, 3);
    EXPECT_THAT(refused.err, HasSubstr("add a reference"));
}

TEST_F(RunCommand, AgainstAnotherFileEachAnswerGoesByItsName) {
    const Transcript both = folder.ricochet({"run", "wrong.py", "[1, 2]", "--against", "right.py",
                                             "--signature", "int solution(int[] a)"});
    EXPECT_EQ(both.exit.code, 1) << both.err;
    EXPECT_THAT(both.out, HasSubstr("right.py  3\n    wrong.py  2\n"));
}

TEST_F(RunCommand, AFileIsRunAsItsOwnProblemOrElseAsRicochetRobot) {
    folder.write("12980. 점프와 순간 이동.py", "def solution(n): return bin(n).count('1')");
    EXPECT_THAT(folder.ricochet({"run", "12980. 점프와 순간 이동.py", "7"}).out,
                HasSubstr("expected  3\n"));
    // One right answer is a pass, although the folder expects a wrong one from the suite.
    const Transcript board =
        folder.ricochet({"run", submissions_folder / "wrong_answer/edge_goal.py", "sample-2"});
    EXPECT_EQ(board.exit.code, 0) << board.err;
    EXPECT_THAT(board.out, HasSubstr("returned  -1  (G cannot be reached)"));
}

TEST_F(RunCommand, AFileThatDoesNotCompileIsRejected) {
    const Transcript broken = run(folder.write("broken.py", "def solution(a)"), "[1]");
    EXPECT_EQ(broken.exit.code, 1);
    EXPECT_THAT(broken.out, HasSubstr("CE  broken.py"));
}

}  // namespace
}  // namespace ricochet
