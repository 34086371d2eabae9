#pragma once

#include <optional>

#include "generator/values/plan/plan.h"

namespace ricochet::inputs {

/// A simple condition as a relation, whose variables are added to the plan. What cannot be put
/// into numbers becomes an unknown term. Nothing if it has too many operands.
std::optional<Relation> read_relation(Plan& plan, const Expression& condition);

}  // namespace ricochet::inputs
