#pragma once

#include <string_view>

#include "value/constraints/pattern.h"

namespace ricochet {

/// Matches a whole text with counts of any size, by following the set of places that each part can
/// reach. Linear unless a counted group can match the same text in many ways.
bool matches_by_counting(const PatternNode& root, std::string_view text);

}  // namespace ricochet
