#pragma once

#include <span>
#include <string>
#include <vector>

#include "problem/problem.h"
#include "report/report.h"

namespace ricochet {

/// The result of each C++ solution on the problem's suite, shrunk only if it has a budget.
/// Compiling takes far longer than failing does, so they become one program, in which a last
/// argument selects one.
std::vector<SubmissionResult> judge_combined(const Problem& problem,
                                             std::span<const std::string> sources,
                                             std::span<const Seconds> shrink_budgets = {});

}  // namespace ricochet
