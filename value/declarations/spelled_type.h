#pragma once

#include <optional>
#include <string>

#include "value/declarations/source_tokens.h"
#include "value/type.h"

namespace ricochet {

/// A type as a declaration writes it. With neither member, the declaration leaves it out.
struct SpelledType {
    std::optional<Type> type;
    std::string objection;  ///< why it is not supported
};

/// Reads `List<Integer>`, `const vector<int>&`, `IntArray` and `list[int]` alike. Modifiers such as
/// `public` may stand among the tokens.
SpelledType read_type(Tokens tokens, Dialect dialect);

}  // namespace ricochet
