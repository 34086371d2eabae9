// Solutions in notebooks and in Markdown.

#include <gmock/gmock.h>

#include <map>

#include "base/errors.h"
#include "cli/documents/readers.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

json code_cell(const std::string& code, const std::string& error = "") {
    json cell{{"cell_type", "code"}, {"source", {code}}, {"outputs", json::array()}};
    if (!error.empty()) cell["outputs"].push_back({{"ename", error}});
    return cell;
}

std::string notebook_of(const std::vector<json>& cells) {
    return json{{"cells", cells}}.dump();
}

std::string python_of(const std::vector<json>& cells) {
    return solution_in_notebook(notebook_of(cells), "a.ipynb", "solution").value().text;
}

TEST(Markdown, TheLastBlockThatDefinesTheFunctionKeepsItsLines) {
    const auto found = solution_in_markdown(
        "```java\nclass Solution { int solution(int n) { return 0; } }\n```\n"
        "1. Then:\n   ~~~~Python3\n   def solution(n):\n       return n\n   ~~~~\n"
        "```python\nprint(solution(1))\n```\n",
        "solution");
    ASSERT_TRUE(found);
    EXPECT_EQ(found->extension, ".py");
    EXPECT_EQ(found->text, "\n\n\n\n\ndef solution(n):\n    return n\n");
    EXPECT_EQ(found->note, "2 code blocks define `solution`; the last, at line 5, was taken");
}

TEST(Markdown, ABlockWithoutALanguageIsToldByItsCode) {
    for (const auto& [code, extension] : std::map<std::string, std::string>{
             {"def solution(n): return n", ".py"},
             {"const solution = (n) => n;", ".js"},
             {"class Solution { fun solution(n: Int) = n }", ".kt"},
             {"class Solution { public int solution(int n) { return n; } }", ".java"},
             {"#include <stdio.h>\nint solution(int n) { return n; }", ".c"},
             {"#include <map>\nusing namespace std;\nint solution(int n) { return n; }", ".cpp"}}) {
        const auto found = solution_in_markdown("```\n" + code + "\n```", "solution");
        EXPECT_EQ(found.value().extension, extension) << code;
        EXPECT_EQ(found.value().note, "");
    }
    EXPECT_FALSE(solution_in_markdown("```swift\nfunc solution() {}\n```", "solution"));
}

TEST(Notebook, KeepsWhatTheSolutionNeedsAndLeavesOutItsTests) {
    EXPECT_EQ(python_of({code_cell("!pip install x\nimport sys\nsys.setrecursionlimit(9999)"),
                         code_cell("def solution(n):\n    return 0\nseen = solution(\n1)"),
                         code_cell("print(seen)\nseen = {}  # for solution\nseen[0] = 1"),
                         code_cell("%%time\ndef solution(n):\n    '''\nsolution(n)\n'''\n"
                                   "if True:\n    pass\nelse:\n    solution(2)"),
                         code_cell("@cache\ndef helper(): pass\nwhile True: pass")}),
              "\nimport sys\nsys.setrecursionlimit(9999)\n\n\n\n\n"
              "\nseen = {}  # for solution\nseen[0] = 1\n"
              "\ndef solution(n):\n    '''\nsolution(n)\n'''\n\n\n\n\n"
              "@cache\ndef helper(): pass\n\n");
}

TEST(Notebook, ACellThatFailedGivesAtMostItsDefinitions) {
    EXPECT_THAT(python_of({code_cell("import math\n1 / 0", "ZeroDivisionError"),
                           code_cell("def broken(", "SyntaxError"),
                           code_cell("def solution(n): return n")}),
                AllOf(HasSubstr("import math"), Not(HasSubstr("1 / 0")), Not(HasSubstr("broken"))));
}

TEST(Notebook, WhatIsNoneIsRefusedByName) {
    for (const char* text : {"", "[]", R"({"cells": [7]})", R"({"worksheets": []})"}) {
        EXPECT_THAT([&] { solution_in_notebook(text, "a.ipynb", "solution"); },
                    testing::ThrowsMessage<InputError>(HasSubstr("a.ipynb: not a notebook")));
    }
}

TEST(Documents, ANamedNotebookIsJudgedAndReplayedButOneInAFolderIsSkipped) {
    const TestFolder folder;
    const std::string name = "r/12980. 점프와 순간 이동.ipynb";
    folder.write(name, notebook_of({code_cell("def solution(n): return bin(n).count('1')"),
                                    code_cell("def solution(n): return 1")}));
    const json result = folder.result_of({"stress", name});
    EXPECT_EQ(result["problem"], "12980");
    ASSERT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["notes"], json{"2 cells define `solution`; the last, cell 2, was taken"});
    EXPECT_EQ(folder.shell(result["failure"]["replay"]).exit.code, 1);

    const Transcript whole = folder.ricochet({"judge", "r"});
    EXPECT_EQ(whole.exit.code, 2);
    EXPECT_THAT(whole.out, HasSubstr("only when it is named"));
}

TEST(Documents, MarkdownTellsItsProblemByALinkAndAnErrorHasItsLine) {
    const TestFolder folder;
    folder.write("post.md",
                 "[here](https://school.programmers.co.kr/learn/courses/30/lessons/12980)\r\n"
                 "```py\r\ndef solution(n):\r\n    return n // 0\r\n```\r\n");
    EXPECT_THAT(folder.ricochet({"run", "post.md", "5"}).out, HasSubstr("post.md:4: ZeroDivision"));
    const Transcript prose = folder.ricochet({"judge", folder.write("a.md", "No code.")});
    EXPECT_EQ(prose.exit.code, 2);
    EXPECT_THAT(prose.err, HasSubstr("no solution function"));
}

}  // namespace
}  // namespace ricochet
