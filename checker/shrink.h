#pragma once

#include "checker/examiner.h"

namespace ricochet {

/// The simplest case found that fails in a new process as `failure` does, or else `failure`.
/// The search takes `budget`; confirming its result may take a time limit more.
Finding shrink(Examiner& examiner, const Problem& problem, Finding failure, Seconds budget);

}  // namespace ricochet
