#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "value/declarations/spelled_type.h"
#include "value/signature.h"

namespace ricochet {

struct DeclaredParameter {
    std::string name;
    SpelledType type;
    bool has_default = false;
};

/// A function that a source file defines. C's lengths and Python's `self` are not parameters.
struct DeclaredFunction {
    std::string name;
    std::vector<DeclaredParameter> parameters;
    SpelledType result;
    bool is_variadic = false;  ///< it takes any number of further arguments, or we cannot tell
    std::size_t place = 0;     ///< of its name among the tokens
    bool is_public = false;    ///< as far as its own modifiers say
};

/// Every definition of a function among the tokens, in order.
std::vector<DeclaredFunction> declared_functions(Tokens tokens, Dialect dialect);

/// Nothing if a type is left out. Throws InputError for one that is not supported.
std::optional<Signature> signature_of(const DeclaredFunction& function);

}  // namespace ricochet
