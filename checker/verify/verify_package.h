#pragma once

#include "checker/verify/verify.h"

namespace ricochet {

/// Checks a package by what it declares: its stored cases against its validators, and each of its
/// solutions against its verdict. With `quick`, there are no large inputs and no sanitizers. Throws
/// Interrupted.
Verification verify_package(const std::shared_ptr<const Problem>& problem,
                            const ProblemDefinition& definition, bool quick, const Plan& plan,
                            Builder& builder);

}  // namespace ricochet
