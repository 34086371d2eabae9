#pragma once

#include <vector>

#include "generator/values/plan/plan.h"

namespace ricochet::inputs {

/// What is left of a condition for relations to meet.
struct Remainder {
    std::optional<Expression> condition;  ///< nothing if its structure is enough
    /// What the structure needs: `tree(edges, 1, n)` gives `len(edges) == n - 1`, among others.
    std::vector<Expression> implied;
};

/// Notes in the plan what a simple condition says about patterns, members, order and graphs.
Remainder read_structure(Plan& plan, const Expression& condition);

/// The conditions that leave room for a total: a sum is at most the length times the maximum.
std::vector<Expression> room_for_totals(const Plan& plan, const Expression& condition);

}  // namespace ricochet::inputs
