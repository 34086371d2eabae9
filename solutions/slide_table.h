#pragma once

#include "board/board.h"

namespace ricochet {

/// Linear sweeps work out the four stops of every cell; breadth-first search then looks them up.
/// Time O(nm), all of it paid even when the robot can hardly move. Space O(nm).
int solve_slide_table(const Board& board);

}  // namespace ricochet
