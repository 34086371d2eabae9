#pragma once

#include "problem/problem.h"

namespace ricochet {

/// The positions in a suite of the cases that are worth a place in a package, in order: all that
/// the problem stores, the first of the others, and the heaviest of each family. A judge starts a
/// process for each, so thousands would be too many. Throws HarnessError.
std::vector<std::uint64_t> choose_exported_cases(const Problem& problem, const Cases& suite);

}  // namespace ricochet
