#pragma once

#include <cstdint>
#include <vector>

#include "generator/random.h"
#include "generator/values/shapes/shape.h"
#include "value/constraints/kinds/graph.h"

namespace ricochet::inputs {

/// A grid of open cells and walls, row by row.
struct WallGrid {
    WallGrid(GridPattern pattern, int row_count, int column_count, Random& random);

    /// In a stack of grids, a corridor goes on from one of its ends to the next grid but one.
    bool is_wall(std::size_t layer, std::size_t cell) const;

    /// A cell for a start, a goal or the like: often a corner, an edge, a corridor's end, or in
    /// line with the cell that was given before.
    std::size_t special_cell(Random& random);

    int rows;
    int columns;
    std::vector<bool> walls;
    std::vector<int> route;  ///< the cells of its longest corridor, in order, if it has one
    std::vector<int> given;
};

/// The value of a wall or an open cell. The salt is the same for the whole grid.
Wide cell_value(const Domain& domain, bool wall, bool text, std::uint64_t salt, Random& random);

struct EdgeListing {
    Interval labels;
    int direction = 0;  ///< as in Rules
    bool is_distinct = false;
    /// The root has the lowest label and the last leaf the highest, and edges lead from the root.
    bool spans_labels = false;
};

/// A tree of this pattern and then random edges, with labels, order and directions that are
/// shuffled or not. Edges may repeat, which the builder repairs.
std::vector<Edge> draw_edges(GraphPattern pattern, const EdgeListing& listing, std::size_t count,
                             Random& random);

}  // namespace ricochet::inputs
