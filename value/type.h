#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "value/value.h"

namespace ricochet {

enum class Scalar : std::uint8_t { int32, int64, real, boolean, character, string };

/// A scalar inside `depth` arrays.
struct Type {
    static constexpr int max_depth = 3;

    Scalar scalar = Scalar::int32;
    int depth = 0;

    /// The type of an array's items.
    Type element() const { return {scalar, depth - 1}; }
    bool operator==(const Type&) const = default;
};

/// As Java spells it: "int", "String[][]".
std::string to_string(Type type);

/// The value in the form that `type` has, if it can be read as one: 7.0 is the integer 7, and 7
/// the real 7.0. An integer too large for an `int` still has the form of one; see `fits`.
std::optional<Value> conform(Value value, Type type);

/// Whether a value that has the form of `type` is within its range.
bool fits(const Value& value, Type type);

}  // namespace ricochet
