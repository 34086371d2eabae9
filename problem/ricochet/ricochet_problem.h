#pragma once

#include <memory>

#include "board/board.h"
#include "problem/problem.h"

namespace ricochet {

/// Ricochet Robot, which is built in.
std::shared_ptr<const Problem> ricochet_problem();

/// The board with one shortest route.
Drawing draw_board(const Board& board);

}  // namespace ricochet
