#pragma once

#include "runner/process/supervisor.h"

namespace ricochet {

/// Throws the CompileError for what a compiler printed. If that names no error in the source,
/// the compiler itself failed, and this throws HarnessError.
[[noreturn]] void reject(const Finished& compiler);

}  // namespace ricochet
