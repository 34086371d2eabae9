#include <gmock/gmock.h>

#include <array>

#include "base/text.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

constexpr std::string_view doubling_statement =
    "Doubling\nConstraints\n1 <= n <= 50\nExamples\nn\tresult\n4\t8\n";

TEST(NewProblem, AStatementBecomesAProblemThatOnlyLacksItsReference) {
    const TestFolder folder;
    const Transcript run = folder.ricochet({"new", "a/b", "--from", "-"}, doubling_statement);
    EXPECT_EQ(run.exit.code, 0) << run.err;
    EXPECT_THAT(run.out, testing::HasSubstr("int solution(int n), 1 condition and 1 example"));
    EXPECT_THAT(run.out, testing::HasSubstr("ricochet verify a/b"));
    folder.write("a/b/reference.py", "def solution(n):\n    return 2 * n\n");
    EXPECT_EQ(folder.ricochet({"solve", "--problem", "a/b"}, "50").out, "100\n");
    EXPECT_EQ(folder.ricochet({"solve", "--problem", "a/b"}, "51").exit.code, 2);
}

TEST(NewProblem, TheSolutionBesideAReadmeGivesTheTypes) {
    const TestFolder folder;
    folder.write("hub/README.md", doubling_statement);
    folder.write("hub/A.java", "class Solution { public long solution(int n) { return 0; } }");
    folder.ricochet({"new", "p", "--from", "hub"});
    EXPECT_THAT(folder.read("p/problem.toml"), testing::HasSubstr("long solution(int n)"));
}

TEST(NewProblem, NothingIsOverwrittenAndAFailureLeavesNothing) {
    const TestFolder folder;
    folder.write("good.txt", doubling_statement);
    folder.write("taken/problem.toml", "mine");
    folder.write("notes.txt", "Buy milk.");
    folder.write("cp949.txt", "\xC7\xD5");
    folder.write("nodes.java", "class Solution { public int solution(ListNode a) {} }");
    for (const auto& [target, from, message] : std::vector<std::array<std::string, 3>>{
             {"taken", "good.txt", "taken/problem.toml: it is there already"},
             {"good.txt", "good.txt", "good.txt: "},
             {"p", "missing.txt", "missing.txt: "},
             {"p", "notes.txt", "notes.txt: found no table of examples"},
             {"p", "cp949.txt", "cp949.txt: this is not UTF-8"},
             {"p", "nodes.java", "not supported"},
         }) {
        const Transcript run = folder.ricochet({"new", target, "--from", from});
        EXPECT_EQ(run.exit.code, 2) << from;
        EXPECT_THAT(run.err, testing::HasSubstr(message));
    }
    EXPECT_EQ(folder.read("taken/problem.toml"), "mine");
    EXPECT_FALSE(fs::exists(folder.path() / "p"));
}

TEST(NewProblem, TheManualsStepsWork) {
    const std::string page = read_file(source_folder / "docs/problems.md");
    std::string_view rest = page;
    const auto next_block = [&](const std::string& language) {
        const std::string fence = "```" + language + '\n';
        rest = rest.substr(rest.find(fence)).substr(fence.size());
        return std::string(rest.substr(0, rest.find("```")));
    };
    const TestFolder folder;
    folder.write("statement.txt", next_block("text"));
    EXPECT_EQ(folder.shell(next_block("sh")).exit.code, 0);
    const std::string drafted = folder.read("trade/problem.toml");
    EXPECT_THAT(drafted, testing::HasSubstr("# TODO Each price is between 1 and 10,000.\n'''"));
    const std::string finished = next_block("toml");
    EXPECT_THAT(drafted, testing::EndsWith(finished.substr(finished.find("[[examples]]"))));
    folder.write("trade/problem.toml", finished);
    folder.write("trade/reference.py", next_block("python"));
    folder.write("trade/brute.py", next_block("python"));
    const Transcript verified = folder.shell(next_block("sh"));
    EXPECT_EQ(verified.exit.code, 0) << verified.out << verified.err;
    EXPECT_EQ(folder.ricochet({"solve", "[3, 1, 4]", "--problem", "trade"}).out, "3\n");
    folder.write("mine.py", next_block("python"));
    EXPECT_THAT(folder.shell(next_block("sh")).out, testing::StartsWith("WA"));
}

TEST(ListProblems, WordsSearchByNumberLinkAndAnyTitle) {
    const TestFolder folder;
    EXPECT_GE(split(folder.ricochet({"list", "problems"}).out, '\n').size(), 100U);
    for (const char* word :
         {"42578", "위장", "OUTFITS", "programmers.co.kr/learn/courses/30/lessons/42578"}) {
        EXPECT_THAT(split(folder.ricochet({"list", "problems", word}).out, '\n'),
                    testing::ElementsAre(testing::StartsWith(" 42578  의상")));
    }
    EXPECT_THAT(folder.ricochet({"list", "problems", "의상", "robot"}).out,
                testing::StartsWith("No problem"));
    EXPECT_EQ(folder.ricochet({"list", "problem"}).exit.code, 2);
}

}  // namespace
}  // namespace ricochet
