#pragma once

#include <string_view>

#include "runner/process/process.h"
#include "runner/worker/outcome.h"

namespace ricochet {

/// The outcome of a process that ended without an answer. Runtimes and sanitizers print the
/// cause as their last words, which are taken off `output`; else its exit is all that is known.
Outcome diagnose_crash(Exit exit, std::string_view output);

}  // namespace ricochet
