#include "checker/case_runner.h"

#include <algorithm>

#include "checker/failure.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

/// Passing these only sends a case to a new process. They are tighter than the real ones, so
/// that a hang is noticed early, and what a warm run measures roughly cannot hide a real excess.
Limits for_search(const Limits& limits) {
    return {.time = std::min<Seconds>(limits.time / 2, 1s),
            .memory = std::min(limits.memory, 512 * mebibyte),
            .output = limits.output / 2,
            .threads = limits.threads};
}

}  // namespace

CaseRunner::CaseRunner(Program program, const Problem& problem, const Workspace& workspace,
                       const Limits& limits, int jobs, bool cold)
    : program_(std::move(program)),
      problem_(problem),
      limits_(limits),
      search_limits_(program_.sanitized ? limits_ : for_search(limits_)),
      probe_limits_(search_limits_),
      reuse_(problem, !cold && !program_.input) {
    for (int job = 0; job < jobs; ++job) executors_.emplace_back(program_, workspace);
}

Verdict CaseRunner::verdict(const Case& test_case, const Outcome& outcome) const {
    const bool is_checked = problem_.description().has_reference;
    if (outcome.value && (!is_checked || problem_.accepts(test_case, *outcome.value))) {
        return Verdict::accepted;
    }
    if (program_.sanitized && !is_limit(outcome.ending)) return Verdict::undefined_behaviour;
    switch (outcome.ending) {
        case Ending::returned:
            return Verdict::wrong_answer;
        case Ending::crashed:
            return Verdict::runtime_error;
        case Ending::no_entry_point:
            return Verdict::compile_error;
        case Ending::time_limit:
            return Verdict::time_limit;
        case Ending::memory_limit:
            return Verdict::memory_limit;
        case Ending::output_limit:
            break;
    }
    return Verdict::output_limit;
}

Outcome CaseRunner::decide(const Case& test_case, const Abandon& abandon) {
    Outcome outcome = executors_.front().run_cold(test_case.call(), limits_, abandon);
    reuse_.ran_cold(test_case);
    const std::scoped_lock lock(tally_mutex_);
    tally_.time_cold(test_case, outcome);
    spent_ = spent() + outcome.charged_time;
    if (listener_) listener_(outcome);
    return outcome;
}

void CaseRunner::listen(std::function<void(const Outcome&)> listener) {
    listener_ = std::move(listener);
    program_.kept_output = limits_.output;
}

std::vector<Outcome> CaseRunner::run_warm(Executor& executor, std::span<const Case> cases,
                                          const Limits& limits, const Abandon& abandon) const {
    const std::uint64_t lifetime = reuse_.lifetime();
    if (lifetime == 1) return {executor.run_cold(cases.front().call(), limits, abandon)};
    if (executor.age() >= lifetime) executor.retire();
    std::vector<Call> batch(std::min<std::uint64_t>(cases.size(), lifetime - executor.age()));
    std::ranges::transform(cases.first(batch.size()), batch.begin(), &Case::call);
    return executor.run_warm(batch, limits, abandon);
}

std::size_t CaseRunner::count_passes(std::span<const Case> cases,
                                     std::span<const Outcome> outcomes) {
    std::size_t passed = 0;
    for (; passed < outcomes.size(); ++passed) {
        const Outcome& outcome = outcomes[passed];
        if (!outcome.left_state.empty()) reuse_.saw_state(outcome.left_state);
        if (verdict(cases[passed], outcome) != Verdict::accepted) break;
    }
    const std::scoped_lock lock(tally_mutex_);
    Seconds total = spent();
    for (std::size_t at = 0; at < passed; ++at) {
        total += outcomes[at].time;
        tally_.count(cases[at], problem_);
        tally_.time_warm(cases[at], outcomes[at]);
    }
    spent_ = total;
    return passed;
}

std::optional<Outcome> CaseRunner::fail_cold(const Case& test_case, int processes,
                                             const Abandon& abandon) {
    for (int run = 0; run < processes; ++run) {
        Outcome outcome = decide(test_case, abandon);
        if (verdict(test_case, outcome) != Verdict::accepted) return outcome;
    }
    const std::scoped_lock lock(tally_mutex_);
    tally_.count(test_case, problem_);
    return std::nullopt;
}

Inspected CaseRunner::inspect(Executor& executor, std::span<const Case> cases,
                              const Abandon& abandon) {
    const auto first_cold =
        std::ranges::find_if(cases, [&](const Case& each) { return reuse_.wants_cold(each); });
    if (first_cold == cases.begin()) return {1, fail_cold(cases.front(), 1, abandon)};

    std::vector<Outcome> warm =
        run_warm(executor, {cases.begin(), first_cold}, search_limits_, abandon);
    const std::size_t passed = count_passes(cases, warm);
    if (passed == warm.size()) return {passed};

    const Case& suspect = cases[passed];
    const bool limited = is_limit(warm[passed].ending);
    // No verdict rests on a limit under the sanitizers, so it is not worth a second wait.
    if (limited && program_.sanitized) return {passed + 1, std::move(warm[passed])};
    std::optional<Outcome> failure =
        fail_cold(suspect, limited ? 1 : reuse_.confirmations(), abandon);
    if (failure) return {passed + 1, std::move(failure)};
    if (limited) {
        reuse_.saw_costly(suspect);
    } else {
        const std::uint64_t age = std::max(executor.age(), warm.size()) - warm.size() + passed + 1;
        reuse_.saw_unrepeated(describe_warm_failure(problem_, suspect, warm[passed]), age);
    }
    executor.retire();
    return {passed + 1};
}

std::optional<Finding> CaseRunner::search(const Cases& cases, Clock::time_point deadline,
                                          const std::function<void(std::uint64_t)>& progress) {
    const auto jobs = static_cast<int>(executors_.size());
    return sweep(problem_, cases, jobs, deadline,
                 [&](int job, std::span<const Case> batch, const Abandon& abandon) {
                     Inspected inspected = inspect(executors_[job], batch, abandon);
                     const std::scoped_lock lock(tally_mutex_);
                     progress(tally_.cases);
                     return inspected;
                 });
}

bool CaseRunner::resembles(const Case& test_case, const Outcome& outcome, Verdict wanted) const {
    // Under a probe's short time limit, what would have run out of memory runs out of time.
    const bool wants_limit = wanted == Verdict::time_limit || wanted == Verdict::memory_limit ||
                             wanted == Verdict::output_limit;
    return wants_limit ? is_limit(outcome.ending) : verdict(test_case, outcome) == wanted;
}

void CaseRunner::focus_on(const Finding& failure) {
    const Seconds needed =
        is_limit(failure.outcome.ending) ? 0s : Seconds(4 * failure.outcome.time);
    probe_limits_.time = std::min(limits_.time, std::max<Seconds>(needed, 250ms));
    if (is_limit(failure.outcome.ending)) return;
    // A fault that only a new process shows has to be probed in new processes.
    const Outcome warm =
        run_warm(executors_.front(), {&failure.test_case, 1}, probe_limits_, {}).front();
    if (!resembles(failure.test_case, warm, verdict(failure.test_case, failure.outcome))) {
        reuse_.stop_reusing();
        probe_limits_.time = limits_.time;
    }
}

std::optional<Finding> CaseRunner::probe(const Cases& cases, Verdict wanted,
                                         Clock::time_point deadline) {
    const auto jobs = static_cast<int>(executors_.size());
    return sweep(problem_, cases, jobs, deadline,
                 [&](int job, std::span<const Case> batch, const Abandon& abandon) {
                     std::vector<Outcome> outcomes =
                         run_warm(executors_[job], batch, probe_limits_, abandon);
                     for (std::size_t at = 0; at < outcomes.size(); ++at) {
                         if (resembles(batch[at], outcomes[at], wanted))
                             return Inspected{at + 1, std::move(outcomes[at])};
                     }
                     return Inspected{outcomes.size()};
                 });
}

std::vector<Outcome> CaseRunner::observe(std::span<const Case> trials, Clock::time_point deadline) {
    std::vector<Outcome> outcomes;
    for (const Case& trial : trials) {
        if (Clock::now() > deadline) break;
        outcomes.push_back(run_warm(executors_.front(), {&trial, 1}, probe_limits_, {}).front());
    }
    return outcomes;
}

}  // namespace ricochet
