#pragma once

#include "board/board.h"

namespace ricochet {

/// The tuned path. Rows and columns are packed into bit masks, a slide is a bit scan, and the
/// search runs from both ends. Time O(nm) for lines that fit two words. Space O(nm).
int solve_bitboard(const Board& board);

}  // namespace ricochet
