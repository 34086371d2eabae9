#pragma once

#include "checker/plan.h"
#include "checker/submission.h"
#include "problem/definition/definition.h"

namespace ricochet {

/// Judges a package's own solution. One that must pass a limit is held to the stated limits, as the
/// margin that protects a user's file could let it through.
SubmissionResult judge_declared(const DeclaredSolution& solution,
                                const std::shared_ptr<const Problem>& problem, Plan plan,
                                Builder& builder);

bool may_get(const DeclaredSolution& solution, Verdict verdict);

}  // namespace ricochet
