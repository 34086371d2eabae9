#pragma once

#include "board/board.h"

namespace ricochet::bitboard {

/// `Board::find`, with the widest vectors that the processor has.
Position find(const Board& board, char cell);

}  // namespace ricochet::bitboard
