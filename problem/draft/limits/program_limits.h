#pragma once

#include <vector>

#include "problem/draft/limits/stated_limits.h"
#include "problem/draft/program_statement.h"

namespace ricochet {

/// Each bound in a program's statement, and each other sentence on the input that may limit it.
/// As with `read_limits`, only what is understood whole and kept by the examples has a condition.
std::vector<StatedLimit> read_program_limits(const ProgramStatement& statement,
                                             const Signature& signature,
                                             std::span<const Example> examples);

}  // namespace ricochet
