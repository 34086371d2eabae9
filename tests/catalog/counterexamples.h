#pragma once

#include <span>

#include "problem/problem.h"
#include "report/report.h"
#include "tests/catalog/faults.h"

namespace ricochet {

/// Whether `.ci/check_catalog.py --refresh` has started this program.
bool refreshes_counterexamples();

/// The text of a problem's file of counterexamples: each different small input on which a fault
/// failed. One that only reached a limit is left out, as it may be slow for right files too.
std::string counterexamples_text(const Problem& problem, std::span<const Fault> faults,
                                 std::span<const SubmissionResult> results);

}  // namespace ricochet
