#pragma once

#include "checker/judging.h"

namespace ricochet {

/// Confirms the finding, shrinks it, and gives the result its verdict and its failure, with a hint
/// and a severity. `planned` are the cases of the run.
/// Throws CompileError for a missing function, and HarnessError if the expected value is in doubt.
void explain_failure(Judging& judging, CaseRunner& runner, const Cases& planned, Finding finding);

}  // namespace ricochet
