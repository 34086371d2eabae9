#pragma once

#include <span>
#include <vector>

#include "value/constraints/constraints.h"
#include "value/constraints/parsing/syntax.h"

namespace ricochet {

/// Finds superscripts that copying has lost, a minus sign that was read as a bullet, and a new name
/// that is probably a mistyped parameter. The conditions are views of `text`.
std::vector<SyntaxWarning> find_warnings(std::string_view text, std::span<const Syntax> conditions,
                                         std::span<const Definition> definitions);

}  // namespace ricochet
