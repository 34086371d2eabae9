#pragma once

#include "board/board.h"

namespace ricochet::bitboard {

constexpr bool fits_one_word(Size size) {
    return size.rows <= 8 && size.columns <= 8;
}

/// For a board that `fits_one_word`. A level of the search is a word with a bit for each cell, and
/// all its stops slide at once. Time O(n + m) for each move.
int search_one_word(const Board& board);

}  // namespace ricochet::bitboard
