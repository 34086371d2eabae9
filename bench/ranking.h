#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "report/report.h"

namespace ricochet {

/// Seconds a call, as `[round][workload]`.
using Timings = std::vector<std::vector<double>>;

/// The standing of each submission, from rounds that all of them ran. The first is the baseline.
/// One shares the rank of a faster one unless it is established to be slower.
std::vector<Standing> rank(std::span<const Timings> submissions,
                           std::span<const std::string> workloads,
                           std::optional<double> max_slowdown);

}  // namespace ricochet
