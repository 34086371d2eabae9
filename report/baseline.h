#pragma once

#include <span>
#include <string>

#include "report/report.h"

namespace ricochet {

/// Sets each result's `since_baseline`, and warns of what the comparison cannot see.
/// `elsewhere` has the files of the run's other shards, each with its path, position and digest,
/// so that a copy of one of them is not taken for a move.
void compare_with_baseline(Report& report, const Report& baseline, const std::string& name,
                           std::span<const SubmissionResult> elsewhere = {});

}  // namespace ricochet
