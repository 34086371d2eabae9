#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "report/report.h"

namespace ricochet {

/// Seconds a call, as `[round][workload]`.
using Timings = std::vector<std::vector<double>>;

/// Ratios to the baseline's time. A submission that is established to pass either is too slow.
struct AllowedSlowdown {
    std::optional<double> mean;
    /// Without this, a workload that passes `mean` is marked, but fails nothing.
    std::optional<double> each_workload;
};

/// The time of one column of the timings, and its ratio to the baseline's.
Standing::Workload compare_workload(std::string name, const Timings& timings,
                                    const Timings& baseline, std::size_t column);

/// The standing of each submission, from rounds that all of them ran. The first is the baseline.
/// One shares the rank of a faster one unless it is established to be slower.
/// Columns beyond those of the `workloads` count for nothing.
std::vector<Standing> rank(std::span<const Timings> submissions,
                           std::span<const std::string> workloads, const AllowedSlowdown& allowed);

}  // namespace ricochet
