#pragma once

#include <string_view>

#include "value/constraints/pattern.h"

namespace ricochet {

/// Reads classes, counts, groups and `|`, as Python and Java write them. Throws PatternError.
PatternNode parse_pattern(std::string_view source);

}  // namespace ricochet
