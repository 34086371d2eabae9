#pragma once

#include "board/board.h"

namespace ricochet::bitboard {

/// Packs the board, and finds the fewest moves or `unreachable`.
int search(const Board& board, Position start, Position goal);

}  // namespace ricochet::bitboard
