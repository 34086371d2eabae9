#pragma once

#include <string>
#include <string_view>

#include "value/constraints/expression.h"
#include "value/constraints/parsing/syntax.h"

namespace ricochet {

/// A number as a literal. An integer beyond 64 bits is spelled as arithmetic on smaller ones.
Expression number_of(const Syntax& number);

/// What stands between the quotes of a text, with its backslashes.
std::string_view between_quotes(const Syntax& text);

/// What a text stands for outside a pattern.
std::string text_of(const Syntax& text);

}  // namespace ricochet
