#pragma once

#include <atomic>
#include <deque>
#include <limits>
#include <mutex>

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

    /// `undefined_behaviour` stands for any fault of a sanitized program.
    Verdict verdict(const Case& test_case, const Outcome& outcome) const;

    /// The first case that fails in a new process. `progress` hears how many have passed.
    std::optional<Finding> search(const Cases& cases, Clock::time_point deadline,
                                  const std::function<void(std::uint64_t)>& progress);

    /// The run that decides: in a new process, under the user's limits.
    Outcome decide(const Case& test_case, const Abandon& abandon = {});

    /// From here on, `probe` and `observe` run cases so that they show this failure quickly.
    void focus_on(const Finding& failure);
    /// The first case that seems to get the `wanted` verdict. Only `decide` can be sure.
    std::optional<Finding> probe(const Cases& cases, Verdict wanted, Clock::time_point deadline);
    /// The outcomes in order, up to the deadline.
    std::vector<Outcome> observe(std::span<const Arguments> trials, Clock::time_point deadline);

    const Tally& tally() const { return tally_; }

private:
    Inspected inspect(Executor& executor, std::span<const Case> cases, const Abandon& abandon);
    std::vector<Outcome> run_warm(Executor& executor, std::span<const Case> cases,
                                  const Limits& limits, const Abandon& abandon) const;
    bool resembles(const Case& test_case, const Outcome& outcome, Verdict wanted) const;

    Program program_;
    const Problem& problem_;
    Limits limits_;
    Limits search_limits_;
    Limits probe_limits_;
    std::deque<Executor> executors_;
    /// How many cases a worker may run before it is replaced. This falls when a warm failure
    /// proves to be the fault of reuse.
    std::atomic<std::uint64_t> lifetime_;
    std::mutex tally_mutex_;
    Tally tally_;
};

}  // namespace ricochet
