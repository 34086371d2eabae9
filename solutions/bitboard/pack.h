#pragma once

#include "board/board.h"
#include "solutions/bitboard/walls.h"

namespace ricochet::bitboard {

/// Fills `walls`, with the widest vectors that the processor has.
void pack(const Board& board, Walls& walls);

}  // namespace ricochet::bitboard
