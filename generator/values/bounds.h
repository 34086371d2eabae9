#pragma once

#include <span>
#include <string>
#include <vector>

#include "generator/values/plan/plan.h"

namespace ricochet::inputs {

/// As constraints spell it: "n", "len(a)", "edges[i][2]".
std::string name_of(const Plan& plan, const Place& place);

/// A sentence for each value that some plan leaves unbounded.
std::vector<std::string> missing_bounds(std::span<const Plan> plans);

}  // namespace ricochet::inputs
