#pragma once

#include "generator/values/plan/flat_value.h"

namespace ricochet::inputs {

/// `texts` is an array of strings that repeats every `period` items. In the copy, the last number
/// of each string goes on where those of the period before ended: "add 1", "add 2", "add 3".
FlatValue counted_on(const FlatValue& texts, std::size_t period);

}  // namespace ricochet::inputs
