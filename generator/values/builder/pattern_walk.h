#pragma once

#include <vector>

#include "generator/values/builder/choices.h"

namespace ricochet::inputs {

/// Chooses a way through a pattern's alternatives and repeats whose length is within `lengths`,
/// and appends the class of each character on it. Returns false if it misses those lengths.
bool walk_pattern(const TextPattern& pattern, const Interval& lengths, Draft& draft,
                  Choices& choices, const Site& site, std::vector<const Domain*>& classes);

}  // namespace ricochet::inputs
