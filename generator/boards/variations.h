#pragma once

#include "board/board.h"

// Other puzzles on the obstacles of a board that has many stops. Each costs a search or two.
namespace ricochet {

/// G moves to the last stop that takes at most `moves`, which is positive.
Board with_goal_within(const Board& board, int moves);

/// G moves to a cell that the robot slides over and that has a blocker, yet is no stop. No look
/// at its neighbours can tell, so a solver has to search the whole board.
Board with_unreachable_goal(const Board& board);

/// R moves to a border halfway through the search, and G close by, at the end of a long way round.
Board with_detour(const Board& board);

/// A wall and then a corridor go around the board, which grows by four lines each way. G is in the
/// corner of the corridor nearest to R, and the only gap in the wall is at the end of the search.
Board with_way_back(const Board& board);

/// Random obstacles replace those around G, so that a long single route ends in many choices.
Board with_branching_end(const Board& board);

}  // namespace ricochet
