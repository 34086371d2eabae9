#pragma once

#include <string_view>
#include <vector>

#include "value/constraints/parsing/syntax.h"
#include "value/constraints/parsing/typing.h"

namespace ricochet {

/// What a name stands for on every line.
struct KnownName {
    std::string_view name;
    Expression meaning;
    Type type;
    bool uses_result = false;
};

/// A condition, or the expression that defines a name, ready to be evaluated.
struct Resolved {
    Expression expression;
    Type type;
    std::vector<Expression> index_ranges;
    bool uses_result = false;
};

/// Resolves names, checks types and folds constants. Throws SyntaxError.
Resolved resolve(const Syntax& syntax, std::span<const KnownName> known);

/// The names within, other than those of functions; or only those that stand in an index.
std::vector<std::string_view> names_in(const Syntax& syntax, bool only_in_indexes = false);

}  // namespace ricochet
