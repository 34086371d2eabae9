#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <memory>

#include "checker/judge.h"
#include "checker/verify/verify.h"
#include "generator/values/input_space.h"
#include "problem/catalog/catalog.h"
#include "tests/catalog/combined_faults.h"
#include "tests/catalog/counterexamples.h"
#include "tests/catalog/faults.h"
#include "tests/catalog/problems.h"
#include "tests/support/builder.h"
#include "tests/support/program.h"

namespace ricochet {
namespace {

std::string problem_test_name(const testing::TestParamInfo<std::string>& problem) {
    std::string name = problem.param;
    std::ranges::replace(name, '-', '_');
    std::ranges::replace(name, '/', '_');
    return name;
}

/// Returns the case on which it failed, and prints which that is.
const FailedCase* expect_rejected(const Fault& fault, const SubmissionResult& result) {
    const bool rejected = result.failure() && result.failure()->test_case;
    EXPECT_TRUE(rejected) << fault.file << " fails no case. " << result.error()
                          << (result.failure() ? result.failure()->details : "");
    if (!rejected) return nullptr;
    const FailedCase& failed = *result.failure()->test_case;
    std::cout << fault.file << ": case " << failed.position << ", " << count_items(failed.arguments)
              << " items" << '\n';
    return &failed;
}

TEST(Faults, AreListedForEveryProblemAndStillFitItsSolutions) {
    for (const char* const collection : {"catalog", "examples"}) {
        for (const std::string& problem : problems_of(collection)) {
            EXPECT_GE(faults_of(collection, problem).size(), 3) << problem;
        }
    }
}

TEST(Faults, CombinedWithARightSolutionLeaveItAccepted) {
    const auto problem = problem_in("catalog", "42586");
    const std::vector<SubmissionResult> results = judge_combined(
        *problem, std::vector{faults_of("catalog", "42586").front().source,
                              read_file(source_folder / "catalog/42586/reference.cpp")});
    EXPECT_EQ(results.at(0).verdict(), Verdict::wrong_answer);
    EXPECT_EQ(results.at(1).verdict(), Verdict::accepted) << results.at(1).error();
}

TEST(HookInputs, ShrinkToAFewItemsWithTheirStructure) {
    // Each fails only where the answer needs a structure that no edit of values keeps.
    for (const auto& [number, source, most_items] :
         {std::tuple{"12909", "def solution(s): return False", 2},
          {"12909",
           "def solution(s):\n    while '()' in s and '((((' not in s: s = s.replace('()', '')\n   "
           " return not s",
           8},
          {"12973",
           "def solution(s):\n    t = []\n    for c in s:\n        t.pop() if t[-1:] == [c] else "
           "t.append(c)\n        if len(t) > 3: return 0\n    return int(not t)",
           8},
          {"43163",
           "def solution(b, t, w):\n    near = {b}\n    for n in range(4):\n        if t in near: "
           "return n\n"
           "        near = {y for x in near for y in w if sum(map(str.__ne__, x, y)) == 1}\n    "
           "return 0",
           18}}) {
        const auto problem = problem_in("catalog", number);
        Plan plan{.shrink_budget = Seconds(60)};
        plan.use(problem->inputs().stream({.family = "hook", .size = "48", .seed = 1}));
        const SubmissionResult result = judge(
            {.name = "a.py", .problem = problem, .language = language_of("a.py"), .text = source},
            plan, test_builder());
        ASSERT_EQ(result.verdict(), Verdict::wrong_answer) << result.error();
        EXPECT_LE(count_items(result.failure()->test_case->arguments), most_items) << source;
    }
}

/// The problem keeps its suite, so that the planted faults need not wait for it again.
std::shared_ptr<const Problem> verified_problem(const std::string& collection,
                                                const std::string& name) {
    const fs::path folder = source_folder / collection / name;
    auto problem = problem_in(collection, name);
    std::vector<Submission> submissions;
    if (fs::exists(folder / "submissions")) {
        for (const auto& entry : fs::recursive_directory_iterator(folder / "submissions")) {
            if (entry.is_regular_file()) submissions.push_back(source_submission(entry, problem));
        }
    }
    const Verification found = verify(problem, read_problem_folder(folder), submissions,
                                      {.allowance = Seconds::max()}, test_builder());
    EXPECT_THAT(found.faults, testing::IsEmpty());
    return problem;
}

SubmissionResult judge_fault(const Fault& fault, const std::shared_ptr<const Problem>& problem,
                             Seconds shrink_budget) {
    return judge({.name = fault.file,
                  .problem = problem,
                  .language = language_of(fault.file),
                  .text = fault.source},
                 {.shrink_budget = shrink_budget}, test_builder());
}

using AnExample = testing::TestWithParam<std::string>;

TEST_P(AnExample, IsVerifiedAndRejectsEachFaultWithAShrunkInput) {
    constexpr std::uint64_t tiny = 60;
    const auto problem = verified_problem("examples", GetParam());
    for (const Fault& fault : faults_of("examples", GetParam())) {
        const SubmissionResult result =
            judge_fault(fault, problem, Seconds{fault.needs_large_input ? 0 : 60});
        const FailedCase* failed = expect_rejected(fault, result);
        if (failed == nullptr || fault.needs_large_input) continue;
        EXPECT_LE(count_items(failed->arguments), tiny) << fault.file;
    }
}

using ACatalogProblem = testing::TestWithParam<std::string>;

TEST_P(ACatalogProblem, IsVerifiedAndRejectsEachFaultOfItsReference) {
    const auto problem = verified_problem("catalog", GetParam());
    const std::vector<Fault> faults = faults_of("catalog", GetParam());
    std::vector<std::string> sources;
    std::vector<Seconds> budgets;
    for (const Fault& fault : faults) {
        sources.push_back(fault.source);
        budgets.emplace_back(refreshes_counterexamples() && !fault.needs_large_input ? 5 : 0);
    }
    std::vector<SubmissionResult> results;
    // Functions in C++ share one build.
    if (!problem->signature().is_program() && faults.at(0).file.ends_with(".cpp"))
        results = judge_combined(*problem, sources, budgets);
    for (std::size_t at = results.size(); at < faults.size(); ++at)
        results.push_back(judge_fault(faults[at], problem, budgets[at]));
    for (std::size_t at = 0; at < faults.size(); ++at) expect_rejected(faults[at], results[at]);
    // A problem with native parts has its own fixed cases too.
    if (!refreshes_counterexamples() || HasFailure() || native_parts(GetParam()) != nullptr) return;
    const fs::path file = source_folder / "catalog" / GetParam() / counterexamples_file_name;
    const std::string text = counterexamples_text(*problem, faults, results);
    fs::remove(file);
    if (!text.empty()) write_file(file, text);
}

INSTANTIATE_TEST_SUITE_P(Sample, AnExample, testing::Values("lamps"), problem_test_name);
INSTANTIATE_TEST_SUITE_P(Sample, ACatalogProblem, testing::Values("12981"), problem_test_name);

// ctest leaves these out. .ci/check_catalog.py runs those that are due.
INSTANTIATE_TEST_SUITE_P(Whole, AnExample, testing::ValuesIn(problems_of("examples")),
                         problem_test_name);
INSTANTIATE_TEST_SUITE_P(Whole, ACatalogProblem, testing::ValuesIn(problems_of("catalog")),
                         problem_test_name);

}  // namespace
}  // namespace ricochet
