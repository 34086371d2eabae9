#include "bench/compare.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>

#include "base/interrupt.h"
#include "base/messages/bench.h"
#include "bench/own_slowest.h"
#include "bench/statistics.h"
#include "checker/alternative_runtime.h"
#include "checker/sweep.h"
#include "report/wording/quantities.h"
#include "runner/worker/executor.h"

// One sample is a round, and each round has new processes: two JVMs that run the same code differ
// for as long as they live, and only so does that difference get into the intervals.
namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr int passes = 3;  // a case's time in a round is the median of as many calls
constexpr std::size_t fewest_rounds = 4;
constexpr double planned_rounds = 10;
constexpr std::size_t fewest_cases = 2;
constexpr Seconds jit_warm_up = 400ms;
constexpr double slow_search_share = 0.2;  // of the budget

struct Candidate {
    Candidate(const Submission& entered, SubmissionResult& judged, Program built,
              const Workspace& workspace)
        : submission(entered),
          result(judged),
          program(std::move(built)),
          executor(program, workspace, Mode::timed) {}

    const Submission& submission;
    SubmissionResult& result;
    Program program;
    Executor executor;
    bool cold = false;     ///< for one whose state cannot be reset
    Workload own_slowest;  ///< one case, or none
};

/// A candidate that passed the suite answered wrongly while it was timed.
struct WrongWhileTimed {
    Candidate* candidate;
    const Case* test_case;
};

class TimingRun {
public:
    TimingRun(std::list<Candidate>& candidates, const std::vector<Workload>& workloads,
              const Limits& limits)
        : candidates_(candidates), workloads_(workloads), limits_(limits) {}

    /// Throws WrongWhileTimed. After an interrupt it returns the rounds that are finished.
    std::vector<Timings> run(Seconds budget, const Plan& plan) {
        std::vector<Timings> timings(candidates_.size());
        const Clock::time_point deadline = after(budget);
        try {
            choose_cases(budget);
            for (std::size_t number = 0; number < fewest_rounds || Clock::now() < deadline;
                 ++number) {
                if (plan.progress) plan.progress(fmt::format("timing, round {}", number + 1));
                const Timings by_candidate = round(number);
                for (std::size_t at = 0; at < timings.size(); ++at)
                    timings[at].push_back(by_candidate[at]);
            }
        } catch (const Interrupted&) {
            return timings;
        }
        return timings;
    }

    std::size_t cases() const { return cases_; }

private:
    std::vector<double> time(Candidate& candidate, const Workload& workload, std::size_t count) {
        std::vector<Call> batch;
        for (const Case& test_case : std::span(workload.cases).first(count))
            batch.push_back(test_case.call());
        std::vector<double> seconds;
        while (seconds.size() < count) {
            const Batch rest = Batch(batch).subspan(seconds.size());
            for (const Outcome& outcome :
                 candidate.cold ? std::vector{candidate.executor.run_cold(rest.front(), limits_)}
                                : candidate.executor.run_warm(rest, limits_)) {
                const Case& test_case = workload.cases[seconds.size()];
                if (!outcome.value ||
                    !candidate.submission.problem->comparison().accepts(test_case, *outcome.value))
                    throw WrongWhileTimed{&candidate, &test_case};
                seconds.push_back(Seconds(std::max(outcome.time, 1ns)).count());
            }
        }
        return seconds;
    }

    void run_each_workload(Candidate& candidate, std::size_t count) {
        for (const Workload& workload : workloads_) time(candidate, workload, count);
    }

    void warm_up(Candidate& candidate) {
        candidate.executor.retire();
        run_each_workload(candidate, 1);
        const Language* language = candidate.submission.language;
        if (candidate.cold || language == nullptr || !language->has_jit) return;
        for (const auto until = after(jit_warm_up); Clock::now() < until;)
            run_each_workload(candidate, cases_);
    }

    /// As many cases of each workload as let the planned rounds fit. All run the same ones.
    void choose_cases(Seconds budget) {
        const Clock::time_point started = Clock::now();
        for (Candidate& candidate : candidates_) warm_up(candidate);
        const Clock::time_point warm = Clock::now();
        for (Candidate& candidate : candidates_) run_each_workload(candidate, fewest_cases);
        const Seconds one_case = Seconds(Clock::now() - warm) * passes / fewest_cases;
        const Seconds round = budget / planned_rounds;
        const double fitting = std::max(round - Seconds(warm - started), round / 2) / one_case;
        cases_ = static_cast<std::size_t>(std::max<double>(fitting, fewest_cases));
        for (const Workload& workload : workloads_)
            cases_ = std::min(cases_, workload.cases.size());
    }

    /// Seconds a call, as `[candidate][workload]`. If all have their own slowest input, it is last.
    Timings round(std::size_t number) {
        std::vector<Candidate*> entered;
        for (Candidate& candidate : candidates_) warm_up(*entered.emplace_back(&candidate));
        // As [candidate][workload * cases + case][pass]. A pass goes through all workloads, so
        // that no case returns while the branch predictor remembers it.
        std::vector calls(entered.size(), Timings(workloads_.size() * cases_));
        for (std::size_t slot = 0; slot < passes * workloads_.size(); ++slot) {
            const std::size_t workload = slot % workloads_.size();
            for (std::size_t turn = 0; turn < entered.size(); ++turn) {
                const std::size_t who = (number + slot + turn) % entered.size();
                for (std::size_t at = workload * cases_;
                     const double seconds : time(*entered[who], workloads_[workload], cases_)) {
                    calls[who][at++].push_back(seconds);
                }
            }
        }
        Timings means(entered.size(), std::vector<double>(workloads_.size()));
        for (std::size_t who = 0; who < entered.size(); ++who) {
            for (std::size_t at = 0; at < calls[who].size(); ++at) {
                means[who][at / cases_] += median(calls[who][at]) / static_cast<double>(cases_);
            }
        }
        if (std::ranges::none_of(candidates_, lacks_own_slowest)) {
            for (std::size_t who = 0; who < entered.size(); ++who)
                means[who].push_back(time_own_slowest(*entered[who]));
        }
        return means;
    }

    static bool lacks_own_slowest(const Candidate& candidate) {
        return candidate.own_slowest.cases.empty();
    }

    double time_own_slowest(Candidate& candidate) {
        constexpr double long_call = 0.05;  // has too little noise to be worth repeating
        std::vector<double> seconds = time(candidate, candidate.own_slowest, 1);
        while (seconds.size() < passes && seconds.back() < long_call)
            seconds.push_back(time(candidate, candidate.own_slowest, 1).front());
        return median(std::move(seconds));
    }

    std::list<Candidate>& candidates_;
    const std::vector<Workload>& workloads_;
    const Limits& limits_;
    std::size_t cases_ = fewest_cases;
};

/// Returns whether the candidate is still timed.
bool rejudge(const WrongWhileTimed& wrong, Plan plan, Builder& builder, Report& report) {
    Candidate& candidate = *wrong.candidate;
    plan.use(listed({*wrong.test_case}));
    plan.cold = true;
    SubmissionResult again = judge(candidate.submission, plan, builder);
    if (again.verdict() != Verdict::accepted) {
        candidate.result = std::move(again);
        return false;
    }
    if (std::exchange(candidate.cold, true)) {
        candidate.result.judgement = NoVerdict{msg::failed_while_timed(candidate.submission.name)};
        return false;
    }
    report.warnings.push_back(msg::timed_without_reuse(candidate.submission.name));
    return true;
}

/// A candidate that fails on an input of the search gets that verdict, and is not timed.
void add_own_slowest(std::list<Candidate>& candidates, std::span<const Workload> workloads,
                     Seconds budget, const Plan& plan, Builder& builder, Report& report) {
    if (plan.progress) plan.progress("searching for slow inputs");
    const Problem& problem = *candidates.front().submission.problem;
    std::vector<Runnable> runnables;
    runnables.reserve(candidates.size());
    for (const Candidate& candidate : candidates)
        runnables.push_back(
            {candidate.program, problem, builder.workspace(), plan.limits(problem)});
    auto candidate = candidates.begin();
    for (OwnSlowest& own : find_own_slowest(runnables, workloads, budget)) {
        if (own.has_slower) {
            report.warnings.push_back(msg::too_slow_to_time(candidate->submission.name));
        }
        if (own.test_case && own.fails &&
            !rejudge({&*candidate, &*own.test_case}, plan, builder, report)) {
            candidate = candidates.erase(candidate);
            continue;
        }
        if (own.test_case && !own.fails) candidate->own_slowest.cases = {*std::move(own.test_case)};
        ++candidate;
    }
}

void warn_of_slow_workloads(const Submission& submission, const Standing& standing,
                            Report& report) {
    for (const Standing::Workload& workload : standing.workloads) {
        if (!workload.too_slow) continue;
        report.warnings.push_back(
            msg::slow_workload(workload.name, submission.name, format_ratio(workload.ratio)));
    }
}

}  // namespace

void compare(std::span<const Submission> submissions, const Plan& plan,
             const CompareOptions& options, Builder& builder, Report& report) {
    report.submissions = judge_all(submissions, plan, builder);
    if (interruption() != 0) return;
    const Problem& problem = *submissions.front().problem;
    const Limits limits = plan.limits(problem);
    std::list<Candidate> candidates;
    for (std::size_t at = 0; const Submission& submission : submissions) {
        SubmissionResult& result = report.submissions[at++];
        if (result.verdict() != Verdict::accepted) continue;
        const Submission timed =
            result.used_alternative_runtime ? on_alternative_runtime(submission) : submission;
        candidates.emplace_back(submission, result,
                                make_program(timed, source_of(submission), limits, builder),
                                builder.workspace());
        if (submission.kind != Submission::Kind::command) continue;
        report.warnings.push_back(msg::whole_process_timed(submission.name));
    }

    if (candidates.empty()) return;
    const std::vector<Workload> workloads = problem.inputs().workloads();
    try {
        add_own_slowest(candidates, workloads, options.budget * slow_search_share, plan, builder,
                        report);
    } catch (const Interrupted&) {
        return;
    }
    TimingRun timing(candidates, workloads, limits);
    std::vector<Timings> timings;
    while (timings.empty() && !candidates.empty()) {
        try {
            timings = timing.run(options.budget * (1 - slow_search_share), plan);
        } catch (const WrongWhileTimed& wrong) {
            if (rejudge(wrong, plan, builder, report)) continue;
            candidates.remove_if([&](const Candidate& each) { return &each == wrong.candidate; });
        }
    }
    if (timings.empty() || timings.front().size() < 2) return;

    std::vector<std::string> names;
    std::ranges::transform(workloads, std::back_inserter(names), &Workload::name);
    const std::vector<Standing> standings = rank(timings, names, options.allowed);
    for (std::size_t at = 0; Candidate & candidate : candidates) {
        Standing& standing = candidate.result.standing.emplace(standings[at]);
        if (timings[at].front().size() > names.size()) {
            standing.own_slowest = compare_workload(std::string(own_slowest_workload), timings[at],
                                                    timings.front(), names.size());
        }
        warn_of_slow_workloads(candidate.submission, standing, report);
        ++at;
    }
    report.settings["rounds"] = std::to_string(timings.front().size());
    report.settings["cases a workload"] = std::to_string(timing.cases());
}

}  // namespace ricochet
