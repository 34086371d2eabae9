#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "value/constraints/expression.h"

namespace ricochet {

/// Numbers the index variables of `expression` so that each is bounded by an access that needs only
/// those before it, sets every `loop_depth`, and returns these accesses. `names` has the text of
/// each variable. Throws SyntaxError for a variable that nothing bounds.
std::vector<Expression> plan_loops(Expression& expression, std::span<const std::string_view> names);

}  // namespace ricochet
