#pragma once

#include "checker/case_runner.h"

namespace ricochet {

/// The simplest case found that fails in a new process as `failure` does, or else `failure`.
/// The search takes `budget`; confirming its result may take a time limit more.
Finding shrink(CaseRunner& runner, const Problem& problem, Finding failure, Seconds budget);

}  // namespace ricochet
