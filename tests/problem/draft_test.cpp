#include "problem/draft/draft.h"

#include <gmock/gmock.h>

#include <utility>

#include "base/text.h"
#include "problem/definition/problem_file.h"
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
             {"n은 2 이상 9 이하인 홀수입니다.", "# TODO n은 2"},
             {"5 ≤ n ≤ 9", "# TODO 5 ≤ n"},  // The example breaks it.
             {"s != ''' \x1B[2J", "# TODO s != "},
         }) {
        const ProblemDraft draft =
            drafted("제한사항\n" + limit + "\n입출력 예\nn\ta\ts\tresult\n3\t[1]\t\"x\"\t0");
        EXPECT_THAT(draft.text, testing::HasSubstr("'''\n" + line));
        EXPECT_NO_THROW(read_problem_file(draft.text, "draft")) << draft.text;
    }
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
