#pragma once

#include "board/board.h"

namespace ricochet {

// Each of these keeps the answer.

/// Rows become columns.
Board transposed(const Board& board);
/// Left becomes right.
Board mirrored(const Board& board);
/// Top becomes bottom.
Board flipped(const Board& board);

}  // namespace ricochet
