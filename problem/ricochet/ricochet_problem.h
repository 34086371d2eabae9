#pragma once

#include "board/board.h"
#include "problem/problem.h"

namespace ricochet {

/// Ricochet Robot, as the checker sees it. No other file of the checker knows of boards.
const Problem& ricochet_problem();

/// The board with one shortest route.
Drawing draw_board(const Board& board);

}  // namespace ricochet
