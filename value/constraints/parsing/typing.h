#pragma once

#include <cstdint>
#include <span>

#include "value/constraints/expression.h"
#include "value/constraints/parsing/syntax.h"
#include "value/type.h"

namespace ricochet {

/// A part's type and its text. Here `int64` stands for every integer and `string` for every text.
struct TypedPart {
    Type type;
    const Syntax* syntax = nullptr;
};

inline constexpr Type integer_type{Scalar::int64};
inline constexpr Type boolean_type{Scalar::boolean};
inline constexpr Type text_type{Scalar::string};

/// The type that constraints see in a parameter.
Type widened(Type type);

// These throw SyntaxError unless the operands suit.

/// The function that `name` calls.
Function function_named(const Syntax& name);
/// The type of `expression`, which has these operands and was written as `syntax`.
Type type_of(const Expression& expression, const Syntax& syntax,
             std::span<const TypedPart> operands);
void require_condition(const TypedPart& part);

}  // namespace ricochet
