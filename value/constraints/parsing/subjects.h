#pragma once

#include <vector>

#include "value/constraints/parsing/syntax.h"

namespace ricochet {

/// One condition for each subject: `1 <= m, n <= 9` gives `1 <= m <= 9` and `1 <= n <= 9`.
/// Throws SyntaxError where the comma more likely stands between two conditions.
std::vector<Syntax> expand_subjects(Syntax condition);

}  // namespace ricochet
