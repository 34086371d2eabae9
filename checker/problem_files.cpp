#include "checker/problem_files.h"

#include <algorithm>

#include "checker/alternative_runtime.h"

namespace ricochet {
namespace {

const FailedCase* failed_case_of(const std::optional<SubmissionResult>& result) {
    const Failure* failure = result ? result->failure() : nullptr;
    return failure != nullptr && failure->test_case ? &*failure->test_case : nullptr;
}

/// The same limits, for only these cases.
Plan plan_for(std::vector<Case> cases, Plan plan) {
    plan.use(listed(std::move(cases)));
    plan.budget.reset();
    plan.slow_search = {};
    plan.open_ended = false;
    plan.reads_submissions = false;
    return plan;
}

}  // namespace

ProblemFiles::ProblemFiles(const Problem& problem, const Plan& plan, Builder& builder)
    : plan_(plan), builder_(builder), remembered_(plan.remembered_inputs, problem) {}

void ProblemFiles::add(const Submission& submission, std::optional<SubmissionResult>& result) {
    files_.push_back({submission, result});
}

bool ProblemFiles::judge_file(std::size_t index) {
    const auto& [submission, result] = files_[index];
    result = judge_with_remembered(submission);
    if (plan_.on_result) plan_.on_result(*result);
    if (++judged_ < files_.size()) return false;
    if (plan_.shares_failures) try_failures_on_passes();
    return true;
}

SubmissionResult ProblemFiles::judge_with_remembered(const Submission& submission) {
    Plan plan = plan_;
    std::uint64_t tried_first = 0;
    // A seed must give the same stream in every run, so only a suite gets the remembered inputs.
    if (!plan_.open_ended) {
        plan.cases = [&](const Problem& problem) {
            if (const std::scoped_lock lock(recall_mutex_); !std::exchange(has_recalled_, true))
                remembered_.recall();
            const Cases remembered = listed(remembered_.cases());
            // A file that has failed before runs them last, so that its report stays the same.
            if (remembered_.has_one_of(source_of(submission)))
                return concatenated(plan_.cases(problem), remembered);
            tried_first = remembered.count;
            return concatenated(remembered, plan_.cases(problem));
        };
    }
    const std::optional<SubmissionResult> result = judge(submission, plan, builder_);
    const FailedCase* failed = failed_case_of(result);
    if (failed != nullptr && failed->position >= tried_first) {
        remembered_.remember(failed->arguments, source_of(submission));
    }
    return *result;
}

void ProblemFiles::try_failures_on_passes() {
    std::vector<Case> tried = remembered_.cases();
    for (;;) {
        std::vector<Case> found;
        for (const File& file : files_) {
            const FailedCase* failed = failed_case_of(file.result);
            if (failed == nullptr ||
                std::ranges::count(tried, failed->arguments, &Case::arguments) > 0)
                continue;
            found.push_back(
                tried.emplace_back(counterexample_of(failed->arguments, failed->expected)));
        }
        if (found.empty()) return;
        std::ranges::stable_sort(found, {}, &Case::weight);
        const Plan plan = plan_for(std::move(found), plan_);
        for (const auto& [submission, result] : files_) {
            if (!result || result->verdict() != Verdict::accepted) continue;
            SubmissionResult again = judge(
                result->used_alternative_runtime ? on_alternative_runtime(submission) : submission,
                plan, builder_);
            if (again.verdict() == Verdict::accepted) continue;
            result = std::move(again);
            if (plan_.on_result) plan_.on_result(*result);
        }
    }
}

}  // namespace ricochet
