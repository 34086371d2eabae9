#include <gmock/gmock.h>

#include <utility>

#include "base/text.h"
#include "problem/definition/problem_file.h"
#include "problem/draft/draft.h"

namespace ricochet {
namespace {

using testing::HasSubstr;

ProblemDraft program_drafted(std::string_view statement) {
    ProblemDraft draft = draft_from_statement(statement, {}).value_or(ProblemDraft{});
    EXPECT_NO_THROW(read_problem_file(draft.text, "draft")) << draft.text;
    return draft;
}

std::string notation_in(const ProblemDraft& draft) {
    std::string_view summary = draft.summary;
    take_until(summary, '`');
    return std::string(take_until(summary, '`'));
}

std::string korean_statement(const std::string& input) {
    return "### 입력\n<p>" + input + "</p>\n### 출력\n<p>답을 출력한다.</p>\n";
}

TEST(ProgramDrafts, SamplesAloneGiveTheSimplestNotationInWhichCountsExplainLengths) {
    for (const auto& [inputs, notation] :
         std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"3\n5 1 4\n"}, "n; a[n]"},
             {{"\uFEFF3\r\n\r\n5  1 4 "}, "n; a[n]"},
             {{"3\n5 1 4\n", "0\n\n"}, "n; a[n]"},
             {{"7 9\n"}, "n m"},
             {{"4\n1 2\n2 3\n2 4\n"}, "n; n - 1 lines: a b"},
             {{"2 3\n1 2 3\n4 5 6\n", "1 4\n7 7 7 7\n"}, "n m; n lines: a[m]"},
             {{"2 4\n1011\n1110\n"}, "n m; n lines: s:word"},
             {{"3\n7\n3 8\n8 1 0\n"}, "n; n lines: a[i + 1]"},
             {{"3\n2 5 6\n1 9\n3 4 4 4\n"}, "n; n lines: a b[a]"},
             {{"2\n3\n1 2 3\n4\n9 9 9 9\n"}, "t; t times { n; a[n] }"},
             {{"5 7\n9 8\n6 6\n0 0\n"}, "t lines: a b; \"0 0\""},
             {{"3\npush 1\npop\npush 22\n"}, "n; n lines: s:line"},
             {{"2\n0.5 1.25\n"}, "n; a[n]:real(2)"},
             {{"12\n", "123456789012345678901234567890\n"}, "s:word"},
         }) {
        std::vector<Sample> samples;
        for (const std::string& input : inputs) samples.push_back({input, "1\n"});
        const ProblemDraft draft = draft_from_samples("", samples);
        EXPECT_EQ(notation_in(draft), notation);
        EXPECT_EQ(read_problem_file(draft.text, "draft").examples.size(), inputs.size());
    }
}

TEST(ProgramDrafts, SentencesAloneGiveANotationThatMustBeConfirmed) {
    for (const auto& [input, notation] : std::vector<std::pair<std::string, std::string>>{
             {"첫째 줄에 병의 수 N이 주어진다. 둘째 줄에 W<sub>1</sub>, ..., W<sub>N</sub>이 "
              "주어진다.",
              "N; W[N]"},
             {"첫 줄에 섬의 수 N이 주어지고, 다음 N-1개의 줄에 다리의 양 끝 u, v가 주어진다.",
              "N; N - 1 lines: u v"},
             {"첫째 줄에 T가 주어진다. 각 테스트 케이스의 첫 줄에 문자열 S가 주어진다.",
              "T; T times { S:word }"},
             {"The first line has two integers n and q. Each of the next q lines contains a pair "
              "l, r.",
              "n q; q lines: l r"},
         }) {
        const ProblemDraft draft = program_drafted(korean_statement(input));
        EXPECT_EQ(notation_in(draft), notation);
        EXPECT_THAT(read_problem_file(draft.text, "draft").unfinished,
                    testing::Contains(HasSubstr("Compare `input` with a sample")));
    }
}

TEST(ProgramDrafts, MathJaxIsReadAsItsLatex) {
    const auto formula = [](const std::string& latex) {
        return "<mjx-container class=\"MathJax\"><mjx-assistive-mml><math><mi>z</mi></math>"
               "</mjx-assistive-mml><span class=\"mjx-copytext\">$" +
               latex + "$</span></mjx-container>";
    };
    const ProblemDraft draft = program_drafted(korean_statement(
        "첫째 줄에 " + formula("n") + "이 주어진다. (" + formula(R"(1 \le n \le 20\,000)") + ")"));
    EXPECT_EQ(notation_in(draft), "n");
    EXPECT_THAT(draft.text, HasSubstr("\n1 ≤ n ≤ 20000\n"));
}

TEST(ProgramDrafts, SamplesOverruleAStatementThatWasMisread) {
    const ProblemDraft draft = draft_from_samples(
        korean_statement(
            "첫째 줄에 N이 주어진다. 둘째 줄에 P와 Q가 주어진다. 셋째 줄에 X, Y, Z가 주어진다."),
        {{"9\n3\n4 5\n6 6\n7 1\n3\n1 L\n8 R\n9 L\n", "1\n"}});
    EXPECT_EQ(notation_in(draft), "N; n; n lines: a b; m; m lines: c s:word");
}

TEST(ProgramDrafts, AStatementThatIsNotUnderstoodStillGetsNoSignature) {
    const ProblemDraft draft = program_drafted(korean_statement("그림과 같다."));
    EXPECT_THAT(draft.text, testing::Not(HasSubstr("signature")));
    EXPECT_THAT(draft.to_do, testing::Contains(HasSubstr("Write `input`")));
}

TEST(ProgramDrafts, BoundsAreTakenFromBracketsAndSentences) {
    for (const auto& [sentence, line] : std::vector<std::pair<std::string, std::string>>{
             {"(1 ≤ N ≤ 100,000, 2 ≤ K ≤ N)", "1 ≤ N ≤ 100,000\n2 ≤ K ≤ N\n"},
             {"(1 ≤ u, v ≤ N, u ≠ v)", "1 ≤ u[i], v[i] ≤ N  # 1 ≤ u, v ≤ N\nu[i] ≠ v[i]  #"},
             {"(0 ≤ u<sub>i</sub> &lt; 2<sup>31</sup>)", "0 ≤ u[i] < 2^31  #"},
             {"N은 100보다 작거나 같은 자연수이다.", "1 <= N <= 100  #"},
             {"N과 K는 3보다 크거나 같고, 70보다 작거나 같다.", "3 <= N <= 70; 3 <= K <= 70  #"},
             {"(u[1] = 1)", "# TODO u[1] = 1\n"},
             {"같은 다리는 없다.", "# TODO 같은 다리는 없다.\n"},
             {"(1 ≤ K ≤ N)", "# TODO Give the range of `N`.\n"},
         }) {
        const ProblemDraft draft = program_drafted(korean_statement(
            "첫째 줄에 N과 K가 주어진다. 다음 K개의 줄에 u와 v가 주어진다. " + sentence));
        EXPECT_THAT(draft.text, HasSubstr('\n' + line));
    }
}

TEST(ProgramDrafts, APastedBaekjoonPageKeepsItsSamplesAsTheyAre) {
    const ProblemDraft draft = program_drafted(
        "돌밭\n문제\n돌을 센다.\n입력\n첫째 줄에 R과 C가 주어진다. (1 ≤ R, C ≤ 9)\n"
        "다음 R개의 줄에 밭이 주어진다.\n출력\n돌의 수\n예제 입력 1  복사\n3 3\n# . #\n* . .\n- . "
        ".\n"
        "예제 출력 1  복사\n2\n\n1\n출처\n어느 대회\n");
    EXPECT_THAT(draft.text, testing::StartsWith("title = \"돌밭\"\n"));
    EXPECT_THAT(draft.text, testing::EndsWith("input = \"3 3\\n# . #\\n* . .\\n- . .\\n\"\n"
                                              "output = \"2\\n\\n1\\n\"\n"));
}

TEST(ProgramDrafts, AtCodersPictureNamesTheValuesAndSettlesWhatTheSampleLeavesOpen) {
    const ProblemDraft draft = program_drafted(R"(Problem Statement
Count the ropes.
Constraints
$2 \leq N \leq 2 \times 10^{5}$
$1 \leq u_i < v_i \leq N$
Input
The input is given from Standard Input in the following format:
N M
H_1 H_2 \ldots H_N
u_1 v_1
\vdots
u_M v_M
Output
Print the count.
Sample Input 1
Copy
2 2
8 9
1 2
1 2
Sample Output 1
Copy
2
Both of the ropes are counted.
)");
    EXPECT_EQ(notation_in(draft), "N M; H[N]; M lines: u v");
    EXPECT_THAT(draft.text, HasSubstr("\n2 ≤ N ≤ 2 * 10^5\n1 ≤ u[i] < v[i] ≤ N  #"));
    EXPECT_THAT(draft.text, testing::EndsWith("output = \"2\\n\"\n"));
}

TEST(ProgramDrafts, CodeforcesTestsGetTheirTotal) {
    const ProblemDraft draft = program_drafted(R"(A. Jars
input
standard input
output
standard output
Find the fullest jar.
Input
The first line contains an integer t (1≤t≤100) — the number of test cases.
The first line of each test case contains a single integer n (1≤n≤50).
The second line contains n integers a1,a2,…,an (0≤ai≤99) — the jars.
The sum of n over all test cases does not exceed 500.
Output
Print a number for each test case.
Example
InputCopy
2
1
4
3
1 2 3
OutputCopy
4
3
Note
Nothing more.
)");
    EXPECT_EQ(notation_in(draft), "t; t times { n; a[n] }");
    EXPECT_THAT(draft.text, HasSubstr("\n0≤a[i]≤99  # 0≤ai≤99\ntotal(n) <= 500  #"));
    EXPECT_THAT(read_problem_file(draft.text, "draft").unfinished, testing::IsEmpty());
}

TEST(ProgramDrafts, AFunctionWithASectionOnItsInputStaysAFunction) {
    EXPECT_THAT(
        program_drafted("입력 형식\n1 ≤ n ≤ 9\n출력 형식\n두 배\n예제 입출력\nn\tanswer\n4\t8")
            .summary,
        testing::StartsWith("int solution(int n)"));
}

}  // namespace
}  // namespace ricochet
