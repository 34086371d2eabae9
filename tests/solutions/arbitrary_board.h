#pragma once

#include <rapidcheck.h>

#include <ostream>

#include "board/board.h"

namespace ricochet {

/// Random boards whose sides favour the limits and the edges of machine words, and whose goal is
/// mostly within reach. A failing one shrinks by losing rows, columns and obstacles.
rc::Gen<Board> any_board();
rc::Gen<Board> any_board(Size size);

/// How RapidCheck prints a counterexample.
// NOLINTNEXTLINE(readability-identifier-naming): RapidCheck fixes the name.
void showValue(const Board& board, std::ostream& out);

}  // namespace ricochet
