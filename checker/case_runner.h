#pragma once

#include <deque>
#include <mutex>
#include <set>

#include "base/message.h"
#include "checker/reuse_policy.h"
#include "checker/sweep.h"
#include "checker/tally.h"
#include "runner/worker/executor.h"

namespace ricochet {

/// Tries one program on cases, by the rule: search in a warm worker, decide in a new process.
class CaseRunner {
public:
    /// With `cold`, every case gets a new process.
    CaseRunner(Program program, const Problem& problem, const Workspace& workspace,
               const Limits& limits, int jobs, bool cold);

    /// For a sanitized program, `undefined_behaviour` stands for any fault but a limit. A case that
    /// the oracle doubts counts as passed, and a note says so.
    Verdict verdict(const Case& test_case, const Outcome& outcome) const;
    bool is_doubted(const Case& test_case) const;

    /// The first case that fails, unless reuse is shown to be the cause. `progress` hears how many
    /// have passed.
    std::optional<Finding> find_failure(const Cases& cases,
                                        const std::function<bool(const Case&)>& is_allowed,
                                        Clock::time_point deadline,
                                        const std::function<void(std::uint64_t)>& progress);

    /// The run that decides: in a new process, under the user's limits.
    Outcome decide(const Case& test_case, const Abandon& abandon = {});

    /// Runs a case that has failed once in new processes for some seconds, until it fails again.
    void repeat_failure(Finding& failure);
    bool has_failed_by_reuse() const { return reuse_.has_failed_by_reuse(); }

    /// From here on, `probe` and `observe` run cases so that they show this failure quickly.
    void focus_on(const Finding& failure);
    /// The first case that seems to get the `wanted` verdict. Only `decide` can be sure.
    std::optional<Finding> probe(const Cases& cases, Verdict wanted, Clock::time_point deadline);
    /// The outcomes in order, up to the deadline.
    std::vector<Outcome> observe(std::span<const Case> trials, Clock::time_point deadline);

    bool reuses_processes() const { return reuse_.lifetime() > 1; }
    /// The listener hears each outcome of `decide`, with all of its output.
    void listen(std::function<void(const Outcome&)> listener);

    const Program& program() const { return program_; }
    const Tally& tally() const { return tally_; }
    /// The time that the cases have taken so far. Any thread may ask.
    Seconds spent() const { return spent_; }
    std::vector<Message> notes() const;

private:
    /// A thread's worker, and the positions of the latest cases that it has run.
    struct Job {
        Job(const Program& program, const Workspace& workspace) : executor(program, workspace) {}

        Executor executor;
        std::deque<std::uint64_t> history;
    };

    /// Whether there is a doubt.
    bool note_doubt(const Case& test_case, const Message& doubt) const;
    Inspected inspect(Job& job, std::span<const Case> cases, const Cases& all,
                      const Abandon& abandon);
    /// What a failure in a reused process comes to, when the first new process did not repeat it.
    Inspected inspect_unrepeated(Finding failed, const Cases& earlier, const Abandon& abandon);
    /// Whether a case fails in a reused process that has run these earlier ones.
    bool fails_after(const Case& failed, const Cases& earlier, Clock::time_point deadline,
                     const Abandon& abandon);
    /// Counts the outcomes that pass, from the first on, and returns how many those are.
    std::size_t count_passes(std::span<const Case> cases, std::span<const Outcome> outcomes,
                             Seconds used);
    /// Runs a case in a new process, and returns the outcome if it fails.
    std::optional<Outcome> cold_failure(const Case& test_case, const Abandon& abandon);
    std::vector<Outcome> run_warm(Executor& executor, std::span<const Case> cases,
                                  const Limits& limits, const Abandon& abandon) const;
    bool resembles(const Case& test_case, const Outcome& outcome, Verdict wanted) const;

    Program program_;
    const Problem& problem_;
    Limits limits_;
    Limits search_limits_;
    Limits probe_limits_;
    const Workspace& workspace_;
    std::deque<Job> jobs_;
    ReusePolicy reuse_;
    std::mutex tally_mutex_;
    Tally tally_;
    std::atomic<Seconds> spent_{};  ///< written under `tally_mutex_`
    std::function<void(const Outcome&)> listener_;
    mutable std::mutex doubt_mutex_;
    mutable std::set<std::uint64_t> doubted_;  ///< the hashes of those inputs
    mutable Message first_doubt_;
};

}  // namespace ricochet
