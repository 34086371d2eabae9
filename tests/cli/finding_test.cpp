// Which files are judged, and as what: none is accused on a guess, and none fails unseen.

#include <gmock/gmock.h>
#include <unistd.h>

#include <map>

#include "tests/support/program.h"

namespace ricochet {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

const std::string jumps = "def solution(n): return bin(n).count('1')";
const std::string small_problem =
    "signature = 'int solution(int n)'\nconstraints = '1 <= n <= 9'\n";

class FindingFiles : public testing::Test {
protected:
    Transcript stress(const std::string& arguments) const {
        return folder.shell("ricochet stress --count 5 --format json " + arguments);
    }

    /// By path: the verdict, or "error".
    static std::map<std::string, std::string> verdicts(const Transcript& run) {
        std::map<std::string, std::string> found;
        const json report = run.json();
        for (const json& result : report["submissions"])
            found[result["path"]] = result["verdict"].is_null() ? "error" : result["verdict"];
        return found;
    }

    using Verdicts = std::map<std::string, std::string>;
    TestFolder folder;
};

TEST_F(FindingFiles, AnUnnamedSolutionOfAnotherProblemGetsTheLikeliestProblemsAndNoVerdict) {
    folder.write("a.py", "def solution(s): return s.count('(') == s.count(')')");
    folder.write("B.java", "class Solution { int solution(int[] citations) { return 7; } }");
    folder.write("c.py", "def solution(board): return int(board[0][0] == 'O')");
    for (const auto& [file, likeliest] :
         {std::pair{"a.py", "12909"}, {"B.java", "42747"}, {"c.py", "160585"}}) {
        const Transcript run = stress(file);
        EXPECT_EQ(run.exit.code, 2) << file;
        EXPECT_THAT(run.err, AllOf(HasSubstr("--problem"), HasSubstr(likeliest)));
    }
    EXPECT_EQ(stress(".").exit.code, 2);
}

TEST_F(FindingFiles, AParameterTheBoardsLettersOrARightAnswerShowRicochetRobot) {
    for (const char* source :
         {"def solution(board): return 0", "def solution(maps): return len(('R', 'G', 'D'))",
          "def solution(b): return 12"}) {
        const json result = stress(folder.write("a.py", source) + " --shrink-seconds 0").result();
        EXPECT_EQ(result["problem"], "169199") << source;
        EXPECT_EQ(result["verdict"], "WA") << source;
    }
    folder.write("a.py", "def solution(b): return -1");
    EXPECT_EQ(stress("a.py").exit.code, 2);
    EXPECT_EQ(folder.shell("ricochet judge a.py --case sample-1").exit.code, 1);
}

TEST_F(FindingFiles, AFileInDoubtDoesNotLetItsFolderPass) {
    folder.write("r/bfs.py", read_file(submissions_folder / "accepted/bfs.py"));
    folder.write("r/helper.py", "def slide(board): pass");
    EXPECT_EQ(stress("r").exit.code, 0);
    folder.write("r/other.py", "def solution(b): return b[999]");
    EXPECT_THAT(stress("r").err, HasSubstr("r/other.py: nothing says which problem"));
}

TEST_F(FindingFiles, ABrokenAttemptIsACompileErrorWithItsCause) {
    folder.write("r/12980/a.py", "def soluton(n): return 0");
    folder.write("r/12980/B.java", "class Solution { String solution(int n) { return \"1\"; } }");
    folder.write("r/42885/c.py", "def solution(people): return 1");
    folder.write("r/42885/helper.py", "def pair_up(people, limit): return 1");
    folder.write("r/42885/draft.py", "");
    const Transcript run = stress("r");
    EXPECT_EQ(verdicts(run),
              (Verdicts{{"r/12980/B.java", "CE"}, {"r/12980/a.py", "CE"}, {"r/42885/c.py", "CE"}}));
    EXPECT_THAT(run.out, AllOf(HasSubstr("only `soluton`"), HasSubstr("returns `String`"),
                               HasSubstr("takes `(people)`")));
}

TEST_F(FindingFiles, CodeInUtf16IsNotTakenForAHelper) {
    std::string wide = "\xFF\xFE";
    for (const char letter : jumps) wide += {letter, '\0'};
    folder.write("r/12980/a.py", wide);
    EXPECT_EQ(verdicts(stress("r")).size(), 1);
}

TEST_F(FindingFiles, WhatCannotBeReadGetsNoVerdict) {
    folder.write("r/12980/a.py", jumps);
    for (const char* name : {"r/12980/b.py", "r/c.py", "r/d/e.py", "r/swea/1000.py"})
        folder.write(name, jumps);
    const std::string without_privilege =
        geteuid() == 0 ? "setpriv --bounding-set -dac_override,-dac_read_search " : "";
    const Transcript run =
        folder.shell("chmod 0 r/12980/b.py r/c.py r/d r/swea/*; " + without_privilege +
                     "ricochet stress r --count 5 --format json");
    EXPECT_EQ(run.exit.code, 3) << run.err;
    EXPECT_EQ(verdicts(run), (Verdicts{{"r/12980/a.py", "AC"},
                                       {"r/12980/b.py", "error"},
                                       {"r/c.py", "error"},
                                       {"r/d", "error"}}));
    EXPECT_THAT(run.err, HasSubstr("Permission denied"));
}

TEST_F(FindingFiles, ABrokenProblemStopsOnlyItsOwnFiles) {
    folder.write("r/12980.py", jumps);
    folder.write("r/syntax/problem.toml", small_problem);
    folder.write("r/syntax/reference.py", "def solution(n:");
    folder.write("r/bare/problem.toml", small_problem);
    folder.write("r/foreign/problem.toml", "[limits]\nmemory = 256");
    for (const char* name :
         {"r/syntax/a.py", "r/bare/a.py", "r/foreign/a.py", "r/foreign/12980.py"})
        folder.write(name, jumps);
    const Transcript run = stress("r");
    EXPECT_EQ(run.exit.code, 3);
    EXPECT_EQ(verdicts(run), (Verdicts{{"r/12980.py", "AC"},
                                       {"r/bare/a.py", "error"},
                                       {"r/foreign/12980.py", "AC"},
                                       {"r/foreign/a.py", "error"},
                                       {"r/syntax/a.py", "error"}}));
    EXPECT_EQ(verdicts(stress("r/syntax")), (Verdicts{{"r/syntax/a.py", "error"}}));
    EXPECT_EQ(stress("r/foreign/a.py").exit.code, 2);
    EXPECT_EQ(stress("r/bare").exit.code, 2);
}

TEST_F(FindingFiles, TheOptionProblemLeavesOutOtherProblemsBesideItsOnlyKnownOne) {
    folder.write("r/12980.py", jumps);
    folder.write("r/mine.py", jumps);
    folder.write("r/별자리 관측.py", "def solution(n): return 0");
    folder.write("r/백준/1000.py", "print(input())");
    EXPECT_EQ(verdicts(stress("r --problem 12980")),
              (Verdicts{{"r/12980.py", "AC"}, {"r/mine.py", "AC"}}));
}

TEST_F(FindingFiles, AVerdictsFolderCountsHoweverThePathIsSpelled) {
    folder.write("wrong_answer/a.py", "def solution(board): return 0");
    folder.write("wrong_answer/x/y/a.py", "def solution(board): return 0");
    folder.write("wrong_answer/clone/a.py", "def solution(board): return 0");
    folder.write("wrong_answer/clone/.git", "");
    const auto code = [&](const std::string& place, const std::string& path) {
        return folder.shell("cd " + place + "; ricochet judge --case sample-1 " + path).exit.code;
    };
    EXPECT_EQ(code(".", "wrong_answer/a.py"), 0);
    EXPECT_EQ(code("wrong_answer", "a.py"), 0);
    EXPECT_EQ(code("wrong_answer/x", "$PWD/../a.py"), 0);
    EXPECT_EQ(code(".", "wrong_answer/clone/a.py"), 1);
    EXPECT_EQ(code(".", "wrong_answer/x/y/a.py"), 1);
    folder.write("accepted/a.py", "");
    EXPECT_EQ(code("wrong_answer/x/y", "a.py"), 0);
}

}  // namespace
}  // namespace ricochet
