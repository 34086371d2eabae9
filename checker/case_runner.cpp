#include "checker/case_runner.h"

#include <algorithm>

#include "base/messages/packages.h"
#include "checker/failure.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

/// Finding out why a case failed only once may take each of these.
constexpr Seconds replay_time = 6s;
constexpr Seconds repeat_time = 5s;
/// No longer history could be replayed in that time.
constexpr std::size_t longest_history = 1 << 20;

/// Exceeding these only sends a case to a new process. They are tighter than the real ones, so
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
      workspace_(workspace),
      reuse_(!cold && !program_.command.empty()) {
    for (int job = 0; job < jobs; ++job) jobs_.emplace_back(program_, workspace);
}

Verdict CaseRunner::verdict(const Case& test_case, const Outcome& outcome) const {
    const bool is_checked = problem_.description().has_reference;
    if (outcome.value &&
        (!is_checked || problem_.comparison().accepts(test_case, *outcome.value))) {
        return Verdict::accepted;
    }
    if (outcome.ending != Ending::no_entry_point && is_doubted(test_case)) return Verdict::accepted;
    if (outcome.value && note_doubt(test_case, problem_.oracle().excuse(test_case, *outcome.value)))
        return Verdict::accepted;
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

bool CaseRunner::is_doubted(const Case& test_case) const {
    return note_doubt(test_case, problem_.oracle().doubt(test_case));
}

bool CaseRunner::note_doubt(const Case& test_case, const Message& doubt) const {
    if (doubt.empty()) return false;
    const std::scoped_lock lock(doubt_mutex_);
    if (doubted_.empty()) first_doubt_ = doubt;
    doubted_.insert(hash_of(test_case.arguments.front()));
    return true;
}

std::vector<Message> CaseRunner::notes() const {
    std::vector<Message> notes = reuse_.notes();
    const std::scoped_lock lock(doubt_mutex_);
    if (!doubted_.empty())
        notes.push_back(msg::inputs_doubted(counted(doubted_.size(), msg::inputs), first_doubt_));
    return notes;
}

Outcome CaseRunner::decide(const Case& test_case, const Abandon& abandon) {
    Outcome outcome = jobs_.front().executor.run_cold(test_case.call(), limits_, abandon);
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
    cases = cases.first(std::min<std::uint64_t>(cases.size(), lifetime - executor.age()));
    return executor.run_warm(calls_of(cases), limits, abandon);
}

std::size_t CaseRunner::count_passes(std::span<const Case> cases, std::span<const Outcome> outcomes,
                                     Seconds used) {
    std::size_t passed = 0;
    for (; passed < outcomes.size(); ++passed) {
        const Outcome& outcome = outcomes[passed];
        if (!outcome.left_state.empty()) reuse_.saw_state(outcome.left_state);
        if (verdict(cases[passed], outcome) != Verdict::accepted) break;
    }
    const std::scoped_lock lock(tally_mutex_);
    Seconds calls{};
    for (std::size_t at = 0; at < passed; ++at) {
        calls += outcomes[at].time;
        tally_.count(cases[at], problem_);
        tally_.time_warm(cases[at], outcomes[at]);
    }
    // The calls leave out what a file does as it is loaded, and the processor what it sleeps.
    spent_ = spent() + std::max(calls, used);
    return passed;
}

std::optional<Outcome> CaseRunner::cold_failure(const Case& test_case, const Abandon& abandon) {
    Outcome outcome = decide(test_case, abandon);
    if (verdict(test_case, outcome) != Verdict::accepted) return outcome;
    const std::scoped_lock lock(tally_mutex_);
    tally_.count(test_case, problem_);
    return std::nullopt;
}

Inspected CaseRunner::inspect(Job& job, std::span<const Case> cases, const Cases& all,
                              const Abandon& abandon) {
    const auto first_cold = std::ranges::find_if(cases, [&](const Case& each) {
        return reuse_.wants_cold(each) || each.priority != cases.front().priority;
    });
    if (first_cold == cases.begin()) return {1, cold_failure(cases.front(), abandon)};

    auto& [executor, history] = job;
    const Seconds used_before = executor.processor_time();
    std::vector<Outcome> warm =
        run_warm(executor, {cases.begin(), first_cold}, search_limits_, abandon);
    const std::size_t passed = count_passes(cases, warm, executor.processor_time() - used_before);
    for (const Case& each : cases.first(passed)) history.push_back(each.position);
    const std::uint64_t earlier = std::max(executor.age() + passed, warm.size()) - warm.size();
    while (history.size() > std::min(earlier, longest_history)) history.pop_front();
    if (passed == warm.size()) return {passed};

    const Case& failed = cases[passed];
    const bool limited = is_limit(warm[passed].ending);
    // Under the sanitizers, the warm limits are the real ones, and not worth a second wait.
    if (limited && program_.sanitized) return {passed + 1, std::move(warm[passed])};
    if (std::optional<Outcome> failure = cold_failure(failed, abandon))
        return {passed + 1, std::move(failure)};
    executor.retire();
    if (limited) {
        reuse_.saw_costly(failed);
        return {passed + 1};
    }
    const Cases replayed{job.history.size(),
                         [&](std::uint64_t at) { return all.at(job.history[at]); }};
    Inspected inspected =
        inspect_unrepeated({0, failed, std::move(warm[passed])}, replayed, abandon);
    inspected.count = passed + 1;
    return inspected;
}

Inspected CaseRunner::inspect_unrepeated(Finding failed, const Cases& earlier,
                                         const Abandon& abandon) {
    // Chance would hardly fail in each replay and pass in each new process, so many times over.
    const int rounds = reuse_.has_failed_by_reuse() ? 2 : 8;
    const Clock::time_point deadline = after(replay_time);
    const Clock::time_point last_start = after(replay_time / 3);
    for (int round = 1; fails_after(failed.test_case, earlier, deadline, abandon); ++round) {
        Outcome cold = decide(failed.test_case, abandon);
        if (verdict(failed.test_case, cold) != Verdict::accepted)
            return {1, std::move(cold), Finding::Repeats::sometimes};
        if (round < rounds && Clock::now() < last_start) continue;
        reuse_.saw_failure_by_reuse(
            describe_warm_failure(problem_, failed.test_case, failed.outcome), earlier.count + 1);
        return {1};
    }
    return {1, std::move(failed.outcome), Finding::Repeats::not_yet};
}

bool CaseRunner::fails_after(const Case& failed, const Cases& earlier, Clock::time_point deadline,
                             const Abandon& abandon) {
    Executor executor(program_, workspace_);
    std::uint64_t replayed = 0;
    const auto run_all = [&](int /*job*/, std::span<const Case> batch, const Abandon& /*own*/) {
        const std::size_t count =
            executor.run_warm(calls_of(batch), search_limits_, abandon).size();
        replayed += count;
        return Inspected{count};
    };
    sweep(problem_, earlier, 1, deadline, run_all);
    const Call call = failed.call();
    return replayed == earlier.count &&
           verdict(failed, executor.run_warm({&call, 1}, search_limits_, abandon).front()) !=
               Verdict::accepted;
}

void CaseRunner::repeat_failure(Finding& failure) {
    for (const Clock::time_point deadline = after(repeat_time); Clock::now() < deadline;) {
        Outcome outcome = decide(failure.test_case);
        if (verdict(failure.test_case, outcome) == Verdict::accepted) continue;
        failure.outcome = std::move(outcome);
        failure.repeats = Finding::Repeats::sometimes;
        return;
    }
}

std::optional<Finding> CaseRunner::find_failure(
    const Cases& cases, const std::function<bool(const Case&)>& is_allowed,
    Clock::time_point deadline, const std::function<void(std::uint64_t)>& progress) {
    const auto jobs = static_cast<int>(jobs_.size());
    return sweep(problem_, cases, jobs, deadline,
                 [&](int job, std::span<const Case> batch, const Abandon& abandon) {
                     if (!is_allowed(batch.front())) return Inspected{1};
                     Inspected inspected = inspect(jobs_[job], batch, cases, abandon);
                     const std::scoped_lock lock(tally_mutex_);
                     progress(tally_.cases);
                     return inspected;
                 });
}

bool CaseRunner::resembles(const Case& test_case, const Outcome& outcome, Verdict wanted) const {
    // Under a probe's short time limit, what would have run out of memory runs out of time.
    const bool wants_limit = wanted == Verdict::time_limit || wanted == Verdict::memory_limit ||
                             wanted == Verdict::output_limit;
    return wants_limit ? is_limit(outcome.ending) && !is_doubted(test_case)
                       : verdict(test_case, outcome) == wanted;
}

void CaseRunner::focus_on(const Finding& failure) {
    const Seconds needed =
        is_limit(failure.outcome.ending) ? 0s : Seconds(4 * failure.outcome.time);
    probe_limits_.time = std::min(limits_.time, std::max<Seconds>(needed, 250ms));
    if (is_limit(failure.outcome.ending)) return;
    // A fault that only a new process shows has to be probed in new processes.
    const Outcome warm =
        run_warm(jobs_.front().executor, {&failure.test_case, 1}, probe_limits_, {}).front();
    if (!resembles(failure.test_case, warm, verdict(failure.test_case, failure.outcome))) {
        reuse_.stop_reusing();
        probe_limits_.time = limits_.time;
    }
}

std::optional<Finding> CaseRunner::probe(const Cases& cases, Verdict wanted,
                                         Clock::time_point deadline) {
    const auto jobs = static_cast<int>(jobs_.size());
    return sweep(problem_, cases, jobs, deadline,
                 [&](int job, std::span<const Case> batch, const Abandon& abandon) {
                     std::vector<Outcome> outcomes =
                         run_warm(jobs_[job].executor, batch, probe_limits_, abandon);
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
        outcomes.push_back(
            run_warm(jobs_.front().executor, {&trial, 1}, probe_limits_, {}).front());
    }
    return outcomes;
}

}  // namespace ricochet
