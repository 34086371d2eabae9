#include "checker/problem_files.h"

#include <algorithm>

#include "checker/alternative_runtime.h"
#include "report/merge.h"

namespace ricochet {
namespace {

const FailedCase* failed_case_of(const std::optional<SubmissionResult>& result) {
    const Failure* failure = result ? result->failure() : nullptr;
    return failure != nullptr && failure->test_case ? &*failure->test_case : nullptr;
}

/// The same limits, and no search of its own.
Plan plan_for_given_cases(Plan plan) {
    plan.budget.reset();
    plan.slow_search = {};
    plan.open_ended = false;
    plan.reads_submissions = false;
    return plan;
}

bool has_passed(const std::optional<SubmissionResult>& result) {
    return result && result->verdict() == Verdict::accepted;
}

}  // namespace

ProblemFiles::ProblemFiles(const Problem& problem, const Plan& plan, Builder& builder)
    : problem_(problem),
      plan_(plan),
      builder_(builder),
      remembered_(plan.remembered_inputs, problem) {}

void ProblemFiles::add(const Submission& submission, std::optional<SubmissionResult>& result) {
    files_.push_back({submission, result});
}

bool ProblemFiles::judge_file(std::size_t index) {
    File& file = files_[index];
    if (std::optional<KeptVerdict> kept =
            file.slot.emplace(file.submission, plan_, builder_).find()) {
        file.result = std::move(kept->result);
        file.tried = std::move(kept->tried);
        if (!file.result->left_out.empty()) continue_partial_pass(file);
    } else {
        file.result = judge_with_remembered(file);
        keep(file);
    }
    if (plan_.on_result && file.result) plan_.on_result(*file.result);
    if (++judged_ < files_.size()) return false;
    if (plan_.shares_failures) try_failures_on_passes();
    return true;
}

void ProblemFiles::keep(const File& file) {
    if (file.slot && file.result) file.slot->keep({*file.result, file.tried});
}

const std::vector<Case>& ProblemFiles::recalled() {
    const std::scoped_lock lock(recall_mutex_);
    if (!std::exchange(has_recalled_, true)) {
        recalled_digests_ = remembered_.digests();
        remembered_.recall();
    }
    return remembered_.cases();
}

SubmissionResult ProblemFiles::judge_with_remembered(File& file) {
    const Submission& submission = file.submission;
    Plan plan = plan_;
    std::uint64_t tried_first = 0;
    // A seed must give the same stream in every run, so only a suite gets the remembered inputs.
    if (!plan_.open_ended) {
        plan.cases = [&](const Problem& problem) {
            const Cases remembered = listed(recalled());
            file.tried = recalled_digests_;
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

SubmissionResult ProblemFiles::judge_further(const File& file, const Plan& plan) {
    const bool is_alternative = file.result && file.result->used_alternative_runtime;
    SubmissionResult further = judge(
        is_alternative ? on_alternative_runtime(file.submission) : file.submission, plan, builder_);
    further.used_alternative_runtime |= is_alternative;
    return further;
}

void ProblemFiles::continue_partial_pass(File& file) {
    if (!file.result) return;
    const std::set<std::uint64_t> wanted(file.result->left_out.begin(),
                                         file.result->left_out.end());
    Plan plan = plan_for_given_cases(plan_);
    plan.cases = [&](const Problem& problem) {
        const Cases all = plan_.cases(problem);
        return Cases{all.count, [all, &wanted](std::uint64_t position) {
                         std::optional<Case> each = all.at(position);
                         return each && wanted.contains(hash_of_id(*each)) ? each : std::nullopt;
                     }};
    };
    SubmissionResult further = judge_further(file, plan);
    if (!further.verdict()) return;
    if (further.verdict() == Verdict::accepted) {
        std::vector<std::uint64_t> left_out = std::move(further.left_out);
        combine_results(*file.result, std::move(further));
        file.result->left_out = std::move(left_out);
        file.result->remembered = false;
    } else {
        file.result = std::move(further);
    }
    keep(file);
}

bool ProblemFiles::try_new_inputs(File& file, const InputsByDigest& inputs) {
    std::vector<Case> fresh;
    const std::size_t tried = file.tried.size();
    for (const auto& [name, input] : inputs) {
        if (file.tried.insert(name).second && input) fresh.push_back(*input);
    }
    if (fresh.empty() && file.tried.size() > tried) keep(file);
    if (fresh.empty()) return false;
    std::ranges::stable_sort(fresh, {}, &Case::weight);
    Plan plan = plan_for_given_cases(plan_);
    plan.use(listed(std::move(fresh)));
    SubmissionResult further = judge_further(file, plan);
    const bool fails = further.verdict() != Verdict::accepted;
    if (fails && plan_.on_result) plan_.on_result(further);
    if (fails) file.result = std::move(further);
    keep(file);
    return fails;
}

void ProblemFiles::try_failures_on_passes() {
    InputsByDigest inputs;
    const std::set<std::string> stored = remembered_.digests();
    // Reading those of earlier runs starts the reference, which a run with nothing new is spared.
    if (std::ranges::any_of(files_, [&](const File& file) {
            return has_passed(file.result) && file.result->remembered &&
                   !std::ranges::includes(file.tried, stored);
        })) {
        for (const Case& each : recalled())
            inputs.emplace(input_digest(problem_, each.arguments), each);
        // One that is no longer valid has no case, and need not be read again.
        for (const std::string& name : stored) inputs.try_emplace(name);
    }
    for (bool has_new_failure = true; std::exchange(has_new_failure, false);) {
        if (std::ranges::none_of(files_, [](const File& file) { return has_passed(file.result); }))
            return;
        for (const File& file : files_) {
            if (const FailedCase* failed = failed_case_of(file.result)) {
                inputs.emplace(input_digest(problem_, failed->arguments),
                               counterexample_of(failed->arguments, failed->expected));
            }
        }
        for (File& file : files_)
            has_new_failure |= has_passed(file.result) && try_new_inputs(file, inputs);
    }
}

}  // namespace ricochet
