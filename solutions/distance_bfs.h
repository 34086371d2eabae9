#pragma once

#include "board/board.h"

namespace ricochet {

/// Breadth-first search in which the queue carries each stop's distance.
/// Time O(nm(n + m)), as every slide walks its cells. Space O(nm).
int solve_distance_bfs(const Board& board);

}  // namespace ricochet
