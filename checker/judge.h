#pragma once

#include <limits>

#include "checker/submission.h"

namespace ricochet {

/// What to put a submission through. `judge` and `stress` differ only in this.
struct Plan {
    Cases cases;
    Limits limits;
    /// How many of the first cases run again under the sanitizers, where the language has them.
    std::uint64_t sanitized_cases = std::numeric_limits<std::uint64_t>::max();
    Shard shard;                    ///< the share of the cases to run
    std::optional<Seconds> budget;  ///< when to stop and call it a pass
    bool open_ended = false;    ///< whether any number of passed cases is a pass, as after Ctrl-C
    Seconds shrink_budget{10};  ///< 0 shows the case that failed first
    bool cold = false;          ///< a new process for every case
    int jobs = 1;
    std::function<void(std::string_view)> progress;  ///< may be empty; called from any thread
};

/// A verdict, or what kept the harness from one. Throws Interrupted.
SubmissionResult judge(const Submission& submission, const Problem& problem, const Plan& plan,
                       Builder& builder);

/// Shares the jobs out among the submissions. After an interrupt, returns those that finished.
std::vector<SubmissionResult> judge_all(std::span<const Submission> submissions,
                                        const Problem& problem, const Plan& plan, Builder& builder);

}  // namespace ricochet
