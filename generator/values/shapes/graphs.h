#pragma once

#include <vector>

#include "generator/random.h"
#include "generator/values/builder/graph.h"
#include "generator/values/shapes/shape.h"

namespace ricochet::inputs {

/// A tree of this pattern and then random edges, with labels, order and directions that are
/// shuffled or not. Edges may repeat: the builder mends that.
std::vector<Edge> draw_edges(GraphPattern pattern, const GraphRules& rules, const Interval& labels,
                             std::size_t count, Random& random);

}  // namespace ricochet::inputs
