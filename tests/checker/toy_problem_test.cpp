// The checker knows no boards: here it judges "how many words are longer than n?".

#include <gmock/gmock.h>

#include <algorithm>

#include "checker/judge.h"
#include "tests/support/builder.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

using Words = std::vector<std::string>;

Case toy_case(const Words& words, std::int64_t n) {
    const auto longer =
        std::ranges::count_if(words, [&](const std::string& word) { return std::ssize(word) > n; });
    return {.id = "toy", .arguments = {words, n}, .expected = longer, .family = "words"};
}

const Problem toy{
    .signature = {"longer", {{{Scalar::string, 1}}, {{Scalar::int32}}}},
    .suite =
        [] {
            return Cases{200, [](std::uint64_t position) {
                             Words words;
                             for (std::size_t at = 0; at < position % 20; ++at)
                                 words.emplace_back(2 * at, 'x');
                             return toy_case(words, 33 - static_cast<std::int64_t>(position / 50));
                         }};
        },
    .measure =
        [](const Arguments& arguments) {
            const std::size_t count = arguments[0].texts().size();
            return Extent{std::to_string(count) + " words", count};
        },
    .smaller =
        [](const Arguments& arguments) {
            return Cases{arguments[0].texts().size(), [arguments](std::uint64_t dropped) {
                             Words words = arguments[0].texts();
                             words.erase(words.begin() + static_cast<std::ptrdiff_t>(dropped));
                             return toy_case(words, arguments[1].integer());
                         }};
        },
    .draw = [](const Arguments&) { return Drawing{}; },
    .hint = [](const Arguments&, const Outcome&, const Trials&) { return ""; },
};

SubmissionResult judge_toy(const std::string& name, std::string_view source, int jobs = 2) {
    const TestFolder test_folder;
    const Submission submission{.name = test_folder.path() / test_folder.write(name, source),
                                .language = language_of(name)};
    return judge(submission, toy, {.cases = toy.suite(), .jobs = jobs}, test_builder());
}

TEST(ToyProblem, RightSolutionsPassThroughEachDriver) {
    const std::map<std::string, const char*> sources{
        {"a.py", "def longer(words, n): return sum(len(w) > n for w in words)"},
        {"a.js", "const longer = (words, n) => words.filter((w) => w.length > n).length;"},
        {"a.java",
         "class A { long longer(String[] words, int n) { return "
         "java.util.Arrays.stream(words).filter(w -> w.length() > n).count(); } }"},
        {"a.cpp",
         "int longer(std::vector<std::string> words, int n) { int c = 0; for (auto& w : words) c "
         "+= int(w.size()) > n; return c; }"},
        {"a.c",
         "#include <string.h>\nint longer(const char* w[], size_t k, int n) { int c = 0; while "
         "(k--) c += strlen(w[k]) > n; return c; }"},
    };
    for (const auto& [name, source] : sources) {
        const SubmissionResult result = judge_toy(name, source);
        EXPECT_EQ(result.verdict, Verdict::accepted) << name << result.error;
        EXPECT_EQ(result.cases_run, 200);
    }
}

TEST(ToyProblem, AFailureIsTheFirstForAnyJobsAndIsShrunk) {
    for (const int jobs : {1, 3}) {
        const SubmissionResult result =
            judge_toy("a.py", "def longer(words, n): return sum(len(w) >= n for w in words)", jobs);
        ASSERT_EQ(result.verdict, Verdict::wrong_answer);
        const FailedCase& failed = *result.failure->test_case;
        EXPECT_EQ(failed.position, 57);
        EXPECT_EQ(failed.shrunk_from, "17 words");
        EXPECT_EQ(failed.arguments, (Arguments{Words{std::string(32, 'x')}, 32}));
    }
}

TEST(ToyProblem, AnEnumerationTooLongForTheBudgetLeavesTimeToShrink) {
    Problem problem = toy;
    const Cases endless{UINT64_MAX, [](std::uint64_t) { return toy_case({}, 1); }};
    problem.enumerations = {{.weight = 0, .cases = endless}};
    const TestFolder test_folder;
    const fs::path file =
        test_folder.path() /
        test_folder.write("a.py", "def longer(w, n): return sum(len(x) >= n for x in w)");
    const SubmissionResult result =
        judge({.name = file, .language = language_of(file)}, problem,
              {.cases = toy.suite(), .shrink_budget = Seconds{4}}, test_builder());
    ASSERT_EQ(result.verdict, Verdict::wrong_answer);
    EXPECT_EQ(result.failure->test_case->shrunk_from, "17 words");
}

TEST(ToyProblem, StateThatOutlivesTheResetIsNoFault) {
    const SubmissionResult result = judge_toy("a.py", R"(import os
def longer(words, n):
    os.environ["CALLS"] = os.environ.get("CALLS", "") + "x"
    return sum(len(w) > n for w in words) + (len(os.environ["CALLS"]) > 12)
)");
    EXPECT_EQ(result.verdict, Verdict::accepted);
    EXPECT_EQ(result.cases_run, 200);
}

TEST(ToyProblem, AFaultOnlyInANewProcessIsFoundByTheColdRun) {
    const SubmissionResult result = judge_toy("a.py", R"(def longer(words, n):
    return sum(len(w) > n for w in words) + ("cold" in open("/proc/self/cmdline").read())
)");
    EXPECT_EQ(result.verdict, Verdict::wrong_answer);
}

}  // namespace
}  // namespace ricochet
