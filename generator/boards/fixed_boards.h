#pragma once

#include "board/board.h"

// Single boards, found by search, that break a bound which random boards keep.
namespace ricochet {

/// All 100 cells of one row are stops, and G is on the last of them to be reached.
Board full_row_board();

/// Only 13 obstacles make a shortest route of 34 moves.
Board few_obstacles_board();

}  // namespace ricochet
