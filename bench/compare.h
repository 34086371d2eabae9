#pragma once

#include "bench/ranking.h"
#include "checker/judge.h"

namespace ricochet {

struct CompareOptions {
    Seconds budget{20};  ///< for finding slow inputs and timing, after judging
    AllowedSlowdown allowed;
};

/// Judges the submissions, which are all of one problem, by `plan`, times those that pass and ranks
/// them. The first of those is the baseline of the ratios. Fills the report's submissions and adds
/// to its settings and warnings.
void compare(std::span<const Submission> submissions, const Plan& plan,
             const CompareOptions& options, Builder& builder, Report& report);

}  // namespace ricochet
