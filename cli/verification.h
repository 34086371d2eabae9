#pragma once

#include <memory>
#include <string>
#include <vector>

#include "checker/plan.h"
#include "cli/commands/commands.h"
#include "problem/folder/folder_problem.h"

namespace ricochet {

struct Verification {
    std::vector<std::string> checked;  ///< what was tried, as in "2 examples"
    std::vector<std::string> faults;
    std::vector<std::string> warnings;
    /// `rejected` for a check that fails, and `harness_failed` for code of the problem that does.
    ExitCode code = ExitCode::passed;
};

/// Checks a problem against itself: its examples, its brute force, its reference, its submissions
/// and the inputs that its constraints give. Throws InputError, and Interrupted.
Verification verify(const std::shared_ptr<const FolderProblem>& problem, const Plan& plan,
                    Builder& builder);

}  // namespace ricochet
