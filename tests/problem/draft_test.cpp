#include "problem/draft/draft.h"

#include <gmock/gmock.h>

#include <utility>

#include "base/text.h"
#include "problem/definition/problem_file.h"
#include "tests/support/program.h"
#include "value/json.h"

namespace ricochet {
namespace {

ProblemDraft drafted(std::string_view statement, const std::optional<Signature>& declared = {}) {
    return draft_from_statement(statement, declared).value_or(ProblemDraft{});
}

/// The signature and the examples, as a problem's reader sees them.
std::string examples_in(const ProblemDraft& draft) {
    const ProblemDefinition read = read_problem_file(draft.text, "draft");
    std::string text = to_string(read.constraints->signature());
    for (const Example& example : read.examples)
        text += "; " + write_json(example.arguments) + " " + write_json(example.result);
    return text;
}

constexpr std::string_view jars_readme = R"(# [level 1] 구슬 병 - 99999

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/99999)

### 문제 설명
<p>구슬이 <code>k</code>개 이상 든 병을 셉니다.</p>
<h5>제한사항</h5>
<ul>
<li>1 ≤ <code>jars</code>의 길이 ≤ 10<sup>5</sup>
<ul><li>병은 유리로 만듭니다.</li></ul></li>
<li>0 &lt; <code>k</code> ≤ 2<sup>40</sup></li>
</ul>
<h5>입출력 예</h5>
<table class="table"><thead><tr>
<th>jars</th>
<th>k</th>
<th>result</th>
</tr></thead><tbody><tr>
<td>[4, 1]</td>
<td>2</td>
<td>1</td>
</tr></tbody></table>
)";

TEST(Drafts, AReadmeGivesTheTitleTheLimitsAndTheExamples) {
    const ProblemDraft draft = drafted(jars_readme);
    EXPECT_EQ(examples_in(draft), "int solution(int[] jars, long k); [[4, 1], 2] 1");
    EXPECT_THAT(draft.text, testing::StartsWith("title = \"구슬 병\"\nurl = \"https://"));
    EXPECT_THAT(draft.text, testing::HasSubstr("\n1 ≤ jars의 길이 ≤ 10^5\n"
                                               "# TODO 병은 유리로 만듭니다.\n0 < k ≤ 2^40\n'''"));
    EXPECT_THAT(draft.to_do, testing::Contains(testing::HasSubstr("1 line marked TODO")));
    EXPECT_EQ(drafted("\uFEFF" + replaced(jars_readme, "\n", "\r\n")).text, draft.text);
}

TEST(Drafts, ASolutionsTypesAreTakenIfTheExamplesFitThem) {
    EXPECT_EQ(examples_in(drafted(jars_readme, parse_signature("long solution(long[] a, int b)"))),
              "long solution(long[] jars, int k); [[4, 1], 2] 1");
    EXPECT_EQ(examples_in(drafted(jars_readme, parse_signature("int solution(String s)"))),
              examples_in(drafted(jars_readme)));
}

TEST(Drafts, TablesAreReadInEveryArrangement) {
    for (const auto& [table, read] : std::vector<std::pair<std::string, std::string>>{
             {"s\treturn\nab\ttrue", R"(boolean solution(String s); ["ab"] true)"},
             {"| s | result |\n|---|---|\n| \"a|b\" | 0.5 |",
              R"(double solution(String s); ["a|b"] 0.5)"},
             {"입출력 예\na n result\n[1, 2] 3 []",
              "int[] solution(int[] a, int n); [[1, 2], 3] []"},
             {"n\tresult\n1,000\t3,000,000,000", "long solution(int n); [1000] 3000000000"},
             {"No\t크기(n)\tanswer\n1\t5\t6", "int solution(int n); [5] 6"},
             {"result\tn\n6\t5", "int solution(int n); [5] 6"},
             {"n\t5\t7\nresult\t6\t8", "int solution(int n); [5] 6; [7] 8"},
             {"step\t출력\nx\ty\n입출력 예\nn\tresult\n5\t6", "int solution(int n); [5] 6"},
             {"w\tresult\n[[a], []]\t\"\"", R"(String solution(String[][] w); [[["a"], []]] "")"},
             {"Input: a = [1,2], s = \"x,y\"\nOutput: 3",
              R"(int solution(int[] a, String s); [[1, 2], "x,y"] 3)"},
         }) {
        EXPECT_EQ(examples_in(drafted(table)), read) << table;
    }
}

TEST(Drafts, OnlyALimitThatIsWhollyUnderstoodBecomesACondition) {
    for (const auto& [limit, line] : std::vector<std::pair<std::string, std::string>>{
             {"n은 2 이상 1,234 이하인 자연수입니다.", "2 <= n <= 1,234  #"},
             {"n은 7억 이하의 자연수입니다.", "1 <= n <= 7 * 10^8  #"},
             {"a는 길이 1 이상 77 이하인 배열입니다.", "1 <= len(a) <= 77  #"},
             {"a에는 중복된 값이 없습니다.", "distinct(a)  #"},
             {"s는 영문 소문자로만 이루어져 있습니다.", "s matches \"[a-z]*\"  #"},
             {"n ≤ 2<sup><code>n</code>+1</sup>", "n ≤ 2^(n+1)\n"},
             {"n은 1억 5000만 이하의 자연수입니다.", "# TODO n은 1억"},
             {"n은 2 이상 9 이하인 소수입니다.", "# TODO n은 2"},
             {"5 ≤ n ≤ 9", "# TODO 5 ≤ n"},  // The example breaks it.
             {"s != ''' \x1B[2J", "# TODO s != "},
         }) {
        const ProblemDraft draft =
            drafted("제한사항\n" + limit + "\n입출력 예\nn\ta\ts\tresult\n3\t[1]\t\"x\"\t0");
        EXPECT_THAT(draft.text, testing::HasSubstr("'''\n" + line));
        EXPECT_NO_THROW(read_problem_file(draft.text, "draft")) << draft.text;
    }
}

/// The conditions that `new` writes for these lines, with "?" for each that it leaves to do.
std::string conditions_for(const std::string& limits) {
    const ProblemDraft draft =
        drafted("제한사항\n" + limits +
                "\n입출력 예\nn\tgrid\ttrips\twords\tcode\tresult\n"
                "2\t[[0, 1], [1, 1]]\t[[0, 1], [1, 1], [0, 0]]\t[\"ab\", \"cd\"]\t\"10\"\t5");
    std::string_view text = draft.text;
    text.remove_prefix(text.find("'''\n") + 4);
    std::string conditions;
    for (const std::string_view line : split(text.substr(0, text.find("'''")), '\n')) {
        if (line.starts_with("# ") && !line.starts_with("# TODO")) continue;
        conditions += conditions.empty() ? "" : " | ";
        conditions += line.starts_with("# TODO") ? "?" : line.substr(0, line.find("  #"));
    }
    return conditions;
}

TEST(Drafts, KoreanLimitsAreReadByTheirSubjectsType) {
    for (const auto& [limits, conditions] : std::vector<std::pair<std::string, std::string>>{
             {"grid의 모든 칸은 0 혹은 1입니다.", "grid[i][j] in [0, 1]"},
             {"grid의 가로(열) 길이는 2 이상 7 이하이며, 항상 짝수입니다.",
              "2 <= len(grid[i]) <= 7; len(grid[i]) % 2 == 0"},
             {"trips의 원소는 [from, to] 형식입니다.\n0 ≤ from ≤ to < grid의 열의 길이",
              "len(trips[i]) == 2 | 0 ≤ trips[i][0] ≤ trips[i][1] < len(grid[0])"},
             {"trips[i]는 [타는 곳, 내리는 곳] 형태입니다.\n0 ≤ 내리는 곳 ≤ 9",
              "len(trips[i]) == 2 | 0 ≤ trips[i][1] ≤ 9"},
             {"words의 원소는 영소문자와 '-'로만 구성되어 있으며 모두 서로 다릅니다.",
              R"(words[i] matches "[a-z\-]*"; distinct(words))"},
             {"grid와 words의 길이는 같습니다.", "len(grid) == len(words)"},
             {"1 ≤ grid, trips의 길이 ≤ 8", "1 ≤ len(grid), len(trips) ≤ 8"},
             {"code는 0으로 시작하지 않습니다.", R"(not code matches "0.*")"},
             {"n은 병의 수를 나타냅니다.\nreturn 값은 1 이상 9 이하입니다.", "1 <= result <= 9"},
             {"trips의 원소는 중복되지 않습니다.", "distinct(trips)"},
             {"trips[i]는 i번 여행을 나타내며, [a, b] 형태입니다. (0 ≤ a ≤ b ≤ 1)",
              "len(trips[i]) == 2; 0 ≤ trips[i][0] ≤ trips[i][1] ≤ 1"},
             {"trips[i]를 [a, b]라고 할 때\na = 1이면서 b = 0인 경우는 없습니다.",
              "len(trips[i]) == 2 | trips[i][0] ≠ 1 or trips[i][1] ≠ 0"},
             {"grid[i][j]는 막힌 경우 1, 뚫린 경우 0입니다.", "grid[i][j] in [1, 0]"},
             {"grid는 정사각형 모양입니다.", "len(grid[i]) == len(grid)"},
             {"grid에는 0이 한 번 등장합니다.", "count(grid, 0) == 1"},
             {"grid의 원소는 각 밭의 넓이를 나타냅니다.\n밭의 넓이는 0 이상 9 이하입니다.",
              "0 <= grid[i][j] <= 9"},
             {"words[i]는 다음 4개의 문자로 이루어져 있습니다.\na : 흙\nb : 물\nc : 불\nd : 돌",
              R"(words[i] matches "[abcd]*")"},
             {"1 ≤ n ≤ min {1,000, grid의 길이}", "1 ≤ n ≤ min(1000, len(grid))"},
             {"words에는 같은 단어가 있을 수 있습니다.", ""},
             {"1 ≤ n ≤ 9\n정확성 테스트 제한 사항\n1 ≤ n ≤ 3\n효율성 테스트 제한 사항",
              "1 ≤ n ≤ 9"},
         }) {
        EXPECT_EQ(conditions_for(limits), conditions) << limits;
    }
}

TEST(Drafts, AnUnclearLimitIsLeftToDo) {
    for (const char* limit :
         {"1 ≤ code ≤ 50", "words의 원소는 소문자와 특수문자로 이루어져 있습니다.",
          "grid, trips의 원소는 서로 다릅니다.", "0을 제외한 grid의 원소는 0 이상 5 이하입니다.",
          "n은 1 이상 9 이하이며, 소수입니다.", "n은 서로 다른 병의 수를 나타냅니다.",
          "0 ≤ 마지막 줄의 grid값 ≤ 9", "n은 소수이며, 0을 return 합니다.",
          "grid와 trips는 [a, b] 형태입니다."}) {
        EXPECT_EQ(conditions_for(limit), "?") << limit;
    }
}

/// The first condition that `new` writes for a limit, under a story that describes the parameters.
std::string condition_under_story(const std::string& limit) {
    const ProblemDraft draft = drafted(
        "창고의 수 n, 상자들의 무게가 담긴 배열 weights, 창고 사이의 도로를 담은 배열 roads가 "
        "주어질 때 "
        "solution 함수를 쓰세요.\n제한사항\n" +
        limit + "\n입출력 예\nn\tweights\troads\tresult\n3\t[4, 7]\t[[0, 1], [1, 2]]\t5");
    const std::string_view line =
        first_line(std::string_view(draft.text).substr(draft.text.find("'''\n") + 4));
    return line.starts_with("# TODO") ? "?" : std::string(line.substr(0, line.find("  #")));
}

TEST(Drafts, ALimitMayUseTheStorysWordsForAParameter) {
    EXPECT_EQ(condition_under_story("창고는 2개 이상 9개 이하입니다."), "2 <= n <= 9");
    EXPECT_EQ(condition_under_story("상자의 개수는 1개 이상 9개 이하입니다."),
              "1 <= len(weights) <= 9");
    EXPECT_EQ(condition_under_story("각 상자의 무게는 1kg 이상 9kg 이하입니다."),
              "1 <= weights[i] <= 9");
    EXPECT_EQ(condition_under_story("빨간 상자의 개수는 1개 이상 9개 이하입니다."), "?");
    EXPECT_EQ(condition_under_story("상자의 높이는 1 이상 9 이하입니다."), "?");
}

TEST(Drafts, TheExamplesShowHowAGraphsNodesAreNumbered) {
    EXPECT_EQ(condition_under_story("도로망은 항상 트리 형태입니다."), "tree(roads, 0, n - 1)");
    EXPECT_EQ(condition_under_story("모든 창고는 서로 연결되어 있습니다."),
              "connected(roads, 0, n - 1)");
    EXPECT_EQ(condition_under_story("같은 도로는 두 번 주어지지 않습니다."), "simple(roads)");
    EXPECT_EQ(condition_under_story("도로망은 항상 이진 트리 형태입니다."), "?");
}

TEST(Drafts, TheFunctionIsNamedAsTheReferenceNamesIt) {
    const TestFolder folder;
    folder.write("p/problem.toml",
                 drafted("Input: a = [1]\nOutput: 1\nConstraints:\n1 <= a[i] <= 9").text);
    folder.write("p/reference.py",
                 "class Solution:\n    def maxItem(self, a):\n        return max(a)\n");
    const Signature signature = read_problem_folder(folder.path() / "p").constraints->signature();
    EXPECT_EQ(signature.name, "maxItem");
    EXPECT_EQ(signature.site, Site::leetcode);
}

TEST(Drafts, ASolutionGivesItsSignature) {
    const auto from = [](std::string_view source, std::string_view extension) {
        return draft_from_solution(source, extension).value_or(ProblemDraft{});
    };
    EXPECT_EQ(examples_in(from("long long solution(vector<string> w) {}", ".cpp")),
              "long solution(String[] w)");
    const ProblemDraft untyped = from("def solution(a, b):\n    pass\n", ".py");
    EXPECT_EQ(examples_in(untyped), "int solution(int a, int b)");
    EXPECT_THAT(untyped.to_do, testing::Contains(testing::HasSubstr("the real types")));
    EXPECT_FALSE(draft_from_solution("print(1)", ".py"));
    EXPECT_FALSE(draft_from_statement("A shopping list.", {}));
}

}  // namespace
}  // namespace ricochet
