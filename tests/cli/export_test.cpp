// `export`, whose result our own reader of the format opens again.

#include <gmock/gmock.h>

#include "base/text.h"
#include "problem/export/python_text.h"
#include "tests/support/program.h"
#include "value/constraints/kinds/kind.h"

namespace ricochet {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Exporting : public testing::Test {
protected:
    Exporting() {
        write_problem("");
        folder.write("p/reference.py", "input()\nfor x in input().split(): print(x)");
    }

    void write_problem(const std::string& keys) const {
        folder.write("p/problem.toml",
                     keys +
                         "title = '50% & \"more\"'\ninput = 'n; a[n]'\nconstraints = '1 <= n <= 3; "
                         "1 <= a[i] <= 2'\n"
                         "[[examples]]\ninput = \"2\\n1 2\\n\"\noutput = \"1\\n2\\n\"\n");
    }
    Transcript exported() const {
        return folder.ricochet({"export", "p", "--format", "kattis", "--out", "out"});
    }
    std::string verdict_of(std::string_view source) const {
        return folder.result_of({"judge", folder.write("a.py", source), "--problem", "out"})
            .value("verdict", "none");
    }
    int validated(const std::string& input) const {
        return folder
            .shell("python3 out/input_validators/constraints.py < " + folder.write("input", input))
            .exit.code;
    }
    void expect_any_order_to_pass() const {
        const Transcript run = exported();
        ASSERT_EQ(run.exit.code, 0) << run.err;
        EXPECT_EQ(verdict_of("input()\nfor x in input().split()[::-1]: print(x)"), "AC");
        EXPECT_EQ(verdict_of("print('no number')"), "WA");
        EXPECT_EQ(verdict_of("input()\nfor x in set(input().split()): print(x)"), "WA");
    }

    TestFolder folder;
};

TEST_F(Exporting, ThePackageVerifiesWithItsSolutions) {
    folder.write("p/submissions/wrong_answer/한 개.py", "input()\nprint(*sorted(input().split()))");
    folder.write("p/submissions/wrong_answer/right.py", "input()\nprint(input())");
    const Transcript run = exported();
    ASSERT_EQ(run.exit.code, 0) << run.err;
    EXPECT_THAT(run.out, HasSubstr("1 sample and 13 secret cases"));
    EXPECT_THAT(run.err, HasSubstr("right.py is left out"));
    EXPECT_THAT(folder.read("out/problem_statement/problem.en.tex"),
                HasSubstr(R"(\problemname{50\% \& "more"})"));
    const Transcript verified = folder.ricochet({"verify", "out"});
    EXPECT_EQ(verified.exit.code, 0) << verified.out;
    EXPECT_THAT(verified.out, AllOf(HasSubstr("50% & \"more\""), HasSubstr("2 solutions")));
}

TEST_F(Exporting, TheInputValidatorTestsTheLayoutAndTheConstraints) {
    folder.write("p/hooks.py", "def valid(n, a): return a != [2, 2, 2]");
    ASSERT_EQ(exported().exit.code, 0);
    EXPECT_EQ(validated("3\n2 1 2\n"), 42);
    for (const char* input : {"", "1\n3\n", "2\n1\n", "1\n1", "1\n01\n", "1\n1 \n", "1\r\n1\r\n",
                              "1\n1\n\n", "3\n2 2 2\n"})
        EXPECT_EQ(validated(input), 43) << input;
}

TEST_F(Exporting, AnOrderThatIsFreeBecomesAnOutputValidator) {
    write_problem("compare = 'unordered'\n");
    expect_any_order_to_pass();
}

TEST_F(Exporting, TheHookCheckBecomesAnOutputValidator) {
    folder.write("p/hooks.py",
                 "def check(arguments, expected, actual): return sorted(arguments[1]) == "
                 "sorted(map(int, actual.split()))");
    expect_any_order_to_pass();
}

TEST_F(Exporting, ACheckerInPythonIsWrapped) {
    folder.write("p/checker.py",
                 "import sys\nsys.exit(sorted(open(sys.argv[2])) != sorted(open(sys.argv[3])))");
    expect_any_order_to_pass();
}

TEST_F(Exporting, ACheckerAndAValidatorInCAreWrapped) {
    folder.write("p/checker.c",
                 "#include <stdio.h>\nint sum(char* name) { FILE* f = fopen(name, \"r\"); int s = "
                 "0, x; while (fscanf(f, \"%d\", &x) == 1) s += x; return s; }\n"
                 "int main(int n, char** a) { return sum(a[2]) != sum(a[3]); }");
    folder.write("p/validator.c", "#include <stdio.h>\nint main() { return getchar() == '3'; }");
    expect_any_order_to_pass();
    EXPECT_EQ(folder
                  .shell("gcc out/input_validators/validator.c -o v; echo 2 | ./v; echo $?; echo 3 "
                         "| ./v; echo $?")
                  .out,
              "42\n43\n");
}

TEST_F(Exporting, NothingIsOverwrittenOrLeftHalfWritten) {
    folder.write("out/mine", "kept");
    EXPECT_THAT(exported().err, HasSubstr("not empty"));
    EXPECT_EQ(folder.read("out/mine"), "kept");
    fs::remove(folder.path() / "out/mine");
    folder.write("p/reference.py", "assert input() != '3'\nfor x in input().split(): print(x)");
    EXPECT_EQ(exported().exit.code, 3);
    EXPECT_TRUE(fs::is_empty(folder.path() / "out"));
    const Transcript function = folder.ricochet({"export", "12909", "--out", "new/out"});
    EXPECT_EQ(function.exit.code, 2);
    EXPECT_THAT(function.err, HasSubstr("takes a function"));
    EXPECT_FALSE(fs::exists(folder.path() / "new"));
}

struct ExportedRule {
    std::string notation;
    std::string conditions;
    std::vector<std::string> inputs;  ///< the first is valid, and the others are not
};

TEST(ExportedConstraints, AgreeWithOurOwnOnEveryKindOfCondition) {
    const std::string edges = "n m; m lines: e[2]";
    const std::vector<ExportedRule> rules{
        {"a[3]", "distinct(a); sorted(a)", {"1 2 5\n", "1 1 5\n", "2 1 5\n"}},
        {"a[3]", "permutation(a)", {"3 1 2\n", "3 1 1\n"}},
        {"2 lines: g[2]",
         "symmetric(g); g[i][i] == 0; distinct(g[*][0])",
         {"0 4\n4 0\n", "0 4\n5 0\n", "0 4\n4 1\n", "0 0\n0 0\n"}},
        {edges, "tree(e, 1, n)", {"3 2\n1 2\n3 2\n", "3 2\n1 2\n2 1\n", "3 2\n1 2\n2 4\n"}},
        {edges, "forest(e, 1, n)", {"4 1\n1 2\n", "4 1\n2 2\n"}},
        {edges,
         "connected(e, 1, n); simple(e)",
         {"3 3\n1 2\n2 3\n3 1\n", "4 3\n1 2\n2 3\n3 1\n", "2 2\n1 2\n2 1\n"}},
        {edges, "acyclic(e)", {"3 3\n1 2\n2 3\n1 3\n", "3 3\n1 2\n2 3\n3 1\n"}},
        {"a[3]; b[2]",
         "a[i] < a[i + 1]; a[i] <= b[i]; i == 0 or a[i - 1] != 7",
         {"1 2 6\n1 2\n", "1 2 2\n5 5\n", "1 6 8\n5 5\n", "1 7 8\n9 9\n"}},
        {"a[2]; b[2]",
         "a[i] not in b; top == max(a); sum(b) % top == 1; -min(a) / 2 == -2",
         {"3 5\n2 4\n", "3 5\n5 1\n", "3 5\n2 6\n", "2 5\n7 4\n"}},
        {"s:line",
         R"(s matches "[가-힣]{2}( a+)?"; count(s, "a") != 2; len(split(s, " ")) in [1, 2])",
         {"가나 aaa\n", "가나 aa\n", "가 a\n"}},
        {"t; t times { n; a[n] }; x:real(1)",
         "total(n) <= 2; abs(x) < 0.5",
         {"2\n0\n\n2\n4 4\n-0.4\n", "2\n1\n4\n2\n4 4\n0.4\n", "0\n0.25\n", "0\n0.5\n"}},
        {"t lines: a b; \"0 0\"",
         "1 <= t <= 2; a[i] ^ 2 >= b[i]",
         {"3 9\n1 1\n0 0\n", "0 0\n", "3 10\n0 0\n", "3 9\n"}}};
    const TestFolder folder;
    const fs::path code = source_folder / "problem/export/python";
    std::string used;
    for (const auto& [notation, conditions, inputs] : rules) {
        const auto format = std::make_shared<const InputFormat>(notation, Origin{"test"});
        const auto constraints = program_constraints(format, conditions, {"test"});
        std::string script = read_file(code / "layout.py") + read_file(code / "conditions.py") +
                             layout_in_python(*format) + conditions_in_python(*constraints);
        for (const std::string& input : inputs) {
            script +=
                "for f in [f for key, f in globals().items() if key.startswith('name')]: "
                "f.cache_clear()\n";
            script += "try:\n v = read_input(LAYOUT, " + python_string(input) +
                      ")\n print(int(all(f.holds() for _, f in CONDITIONS)), end='')\nexcept "
                      "LayoutError: print(0, end='')\n";
        }
        const Transcript run = folder.shell("python3 " + folder.write("test.py", script));
        EXPECT_EQ(run.out, '1' + std::string(inputs.size() - 1, '0')) << conditions << run.err;
        EXPECT_EQ(constraints->first_violation(format->read(inputs.front(), "test")), nullptr)
            << conditions;
        used += conditions;
    }
    for (const inputs::ConstraintKind* kind : inputs::constraint_kinds())
        EXPECT_THAT(used, HasSubstr(std::string(kind->name())));
}

}  // namespace
}  // namespace ricochet
