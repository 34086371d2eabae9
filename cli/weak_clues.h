#pragma once

#include <set>

#include "checker/submission.h"
#include "cli/options.h"

namespace ricochet {

/// The names of those files that fail their problem's first case. That tests a weak clue, as a
/// solution of another problem would hardly pass.
std::set<std::string> failing_first_case(std::span<const Submission> submissions,
                                         const SubmissionOptions& options, Builder& builder);

}  // namespace ricochet
