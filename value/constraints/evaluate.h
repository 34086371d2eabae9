#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "value/constraints/constraints.h"

namespace ricochet {

/// The value of a part of a condition, or nothing where it is undefined: it divides by zero, reads
/// past an array's end or reads an argument that is not there yet. `arguments` may be too short, or
/// hold `Value()` for those not yet made. `indexes` are the values of the line's index variables.
/// An integer beyond 64 bits comes back as the nearest that fits.
std::optional<Value> evaluate(const Constraints& constraints, const Expression& expression,
                              const Arguments& arguments,
                              std::span<const std::int64_t> indexes = {});

/// Whether one condition without `result` holds for all of its indexes.
bool holds(const Constraints& constraints, const Condition& condition, const Arguments& arguments);

}  // namespace ricochet
