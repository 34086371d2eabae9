#include "checker/case_runner.h"

#include <algorithm>

namespace ricochet {
namespace {

using namespace std::chrono_literals;

/// Passing these only sends a case to a new process. They are tighter than the real ones, so
/// that a hang is noticed early, and what a warm run measures roughly cannot hide a real excess.
Limits for_search(const Limits& limits) {
    return {.time = std::min<Seconds>(limits.time / 2, 1s),
            .memory = std::min(limits.memory, 512 * mebibyte),
            .output = limits.output / 2};
}

}  // namespace

CaseRunner::CaseRunner(Program program, const Problem& problem, const Workspace& workspace,
                       const Limits& limits, int jobs, bool cold)
    : program_(std::move(program)),
      problem_(problem),
      limits_(limits),
      search_limits_(program_.sanitized ? limits_ : for_search(limits_)),
      probe_limits_(search_limits_),
      lifetime_(cold || program_.input ? 1 : std::numeric_limits<std::uint64_t>::max()) {
    for (int job = 0; job < jobs; ++job) executors_.emplace_back(program_, workspace);
}

Verdict CaseRunner::verdict(const Case& test_case, const Outcome& outcome) const {
    if (outcome.ending == Ending::returned && outcome.value == test_case.expected)
        return Verdict::accepted;
    // Sanitizers cost time and memory, so a limit passed under them proves nothing.
    if (program_.sanitized)
        return is_limit(outcome.ending) ? Verdict::accepted : Verdict::undefined_behaviour;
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
    Outcome outcome =
        executors_.front().run_cold({&test_case.arguments, &test_case.expected}, limits_, abandon);
    const std::scoped_lock lock(tally_mutex_);
    tally_.time_cold(test_case, outcome);
    return outcome;
}

std::vector<Outcome> CaseRunner::run_warm(Executor& executor, std::span<const Case> cases,
                                          const Limits& limits, const Abandon& abandon) const {
    const std::uint64_t lifetime = lifetime_;
    if (lifetime == 1)
        return {executor.run_cold({&cases.front().arguments, &cases.front().expected}, limits,
                                  abandon)};
    if (executor.age() >= lifetime) executor.retire();
    std::vector<Call> batch;
    for (const Case& test_case :
         cases.first(std::min<std::uint64_t>(cases.size(), lifetime - executor.age()))) {
        batch.push_back({&test_case.arguments, &test_case.expected});
    }
    return executor.run_warm(batch, limits, abandon);
}

Inspected CaseRunner::inspect(Executor& executor, std::span<const Case> cases,
                              const Abandon& abandon) {
    std::size_t passed = 0;
    std::vector<Outcome> warm;
    if (lifetime_ > 1 && !cases.front().cold) {
        const auto first_cold = std::ranges::find_if(cases, &Case::cold);
        warm = run_warm(executor, {cases.begin(), first_cold}, search_limits_, abandon);
        const std::scoped_lock lock(tally_mutex_);
        for (; passed < warm.size() && verdict(cases[passed], warm[passed]) == Verdict::accepted;
             ++passed) {
            tally_.count(cases[passed], problem_);
            tally_.time_warm(cases[passed], warm[passed]);
        }
        if (passed == warm.size()) return {passed};
    }

    const Case& suspect = cases[passed];
    Outcome outcome = decide(suspect, abandon);
    if (verdict(suspect, outcome) != Verdict::accepted) return {passed + 1, std::move(outcome)};
    const std::scoped_lock lock(tally_mutex_);
    tally_.count(suspect, problem_);
    if (!warm.empty() && !is_limit(warm[passed].ending)) {
        // Some state outlived the reset, and took this many cases to tell.
        const std::uint64_t age = std::max(executor.age(), warm.size()) - warm.size() + passed + 1;
        lifetime_ = std::clamp<std::uint64_t>(age / 2, 1, lifetime_);
    }
    if (!warm.empty()) executor.retire();
    return {passed + 1};
}

std::optional<Finding> CaseRunner::search(const Cases& cases, Clock::time_point deadline,
                                          const std::function<void(std::uint64_t)>& progress) {
    const auto jobs = static_cast<int>(executors_.size());
    return sweep(cases, jobs, deadline,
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
        lifetime_ = 1;
        probe_limits_.time = limits_.time;
    }
}

std::optional<Finding> CaseRunner::probe(const Cases& cases, Verdict wanted,
                                         Clock::time_point deadline) {
    const auto jobs = static_cast<int>(executors_.size());
    return sweep(cases, jobs, deadline,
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

std::vector<Outcome> CaseRunner::observe(std::span<const Arguments> trials,
                                         Clock::time_point deadline) {
    std::vector<Outcome> outcomes;
    for (const Arguments& arguments : trials) {
        if (Clock::now() > deadline) break;
        const Case trial{.arguments = arguments};
        outcomes.push_back(run_warm(executors_.front(), {&trial, 1}, probe_limits_, {}).front());
    }
    return outcomes;
}

}  // namespace ricochet
