#pragma once

#include <span>
#include <vector>

#include "value/constraints/constraints.h"
#include "value/constraints/parsing/resolver.h"

namespace ricochet {

struct Names {
    std::vector<KnownName> known;
    std::vector<Definition> definitions;  ///< each uses only those before it
};

/// The parameters, `result`, `true`, `false`, and the names that `==` defines on any line, in
/// whatever order the lines stand. Throws SyntaxError.
Names find_names(const Signature& signature, std::span<const Syntax> conditions);

}  // namespace ricochet
