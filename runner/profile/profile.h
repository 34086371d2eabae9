#pragma once

#include <map>

#include "runner/languages/language.h"
#include "runner/sandbox/workspace.h"
#include "runner/worker/call.h"

namespace ricochet {

/// Where a submission was, at moments of one short run.
struct Profile {
    /// How often each line of the source was its innermost one on the stack.
    std::map<int, int> lines;
    int printing = 0;      ///< samples in the runtime's printing that name no line
    bool printed = false;  ///< whether it printed anything at all
};

/// Samples the first half second of a call, or a short call again and again, in a process of its
/// own. The profile is empty for a language without a sampler, and if the sampler fails.
Profile take_profile(const Program& program, const Language& language, const Workspace& workspace,
                     Call call, const Limits& limits);

}  // namespace ricochet
