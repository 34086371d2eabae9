#pragma once

#include "checker/plan.h"
#include "cli/options.h"
#include "cli/replay.h"

namespace ricochet {

/// Lets the plan keep its verdicts and use those of earlier runs, as far as the options allow.
inline void remember_verdicts(Plan& plan, const SubmissionOptions& options) {
    // Without the sandbox, a submission could write its own verdict.
    if (!options.no_sandbox) plan.verdicts = cache_folder_named("ricochet-verdicts");
    plan.ignores_verdicts = options.fresh;
}

}  // namespace ricochet
