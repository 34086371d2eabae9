#pragma once

#include "checker/judging.h"
#include "checker/severity.h"

namespace ricochet {

/// Names a line or a branch that runs on the failing inputs, and on none of many that pass, or else
/// a usual line that no failing input runs. Empty if there is none. `planned` are the cases of the
/// run. Throws Interrupted.
Message failing_branch_hint(const Judging& judging, CaseRunner& runner, const Cases& planned,
                            const Case& failed, const Survey& survey);

}  // namespace ricochet
