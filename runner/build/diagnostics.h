#pragma once

#include <string>
#include <string_view>

#include "runner/process/supervisor.h"

namespace ricochet {

/// Throws the CompileError for what a compiler printed. If that names no error in the source,
/// the compiler itself failed, and this throws HarnessError.
[[noreturn]] void reject(const Finished& compiler);

/// GCC's quotation marks are curly in a UTF-8 locale, where other tools' are straight.
std::string with_straight_quotes(std::string_view diagnostics);

}  // namespace ricochet
