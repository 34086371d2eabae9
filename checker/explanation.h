#pragma once

#include "checker/judging.h"

namespace ricochet {

/// Confirms the finding, shrinks it, and gives the result its verdict and its failure, with a hint.
/// Throws CompileError for a missing function, and HarnessError if the expected value is in doubt.
void explain_failure(Judging& judging, CaseRunner& runner, Finding finding);

}  // namespace ricochet
