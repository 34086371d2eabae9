#pragma once

#include <optional>

#include "checker/judge.h"

namespace ricochet {

struct CompareOptions {
    Seconds budget{20};  ///< for timing, after judging
    std::optional<double> max_slowdown;
};

/// Judges the submissions, which are all of one problem, by `plan`, times those that pass and ranks
/// them. The first of those is the baseline of the ratios. Fills the report's submissions and adds
/// to its settings and warnings.
void compare(std::span<const Submission> submissions, const Plan& plan,
             const CompareOptions& options, Builder& builder, Report& report);

}  // namespace ricochet
