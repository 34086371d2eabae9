#pragma once

#include "board/board.h"

namespace ricochet {

/// Breadth-first search, one level at a time: the level number is the move count.
/// Time O(nm(n + m)), as every slide walks its cells. Space O(nm).
int solve_level_bfs(const Board& board);

}  // namespace ricochet
