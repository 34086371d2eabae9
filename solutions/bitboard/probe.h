#pragma once

#include <optional>

#include "board/board.h"

namespace ricochet::bitboard {

/// A small search backwards from the goal, on the cells as they are. A goal that is shut in a
/// pocket is settled for less than packing would cost; otherwise it soon gives up. Time O(1).
std::optional<int> probe(const Board& board, Position goal);

}  // namespace ricochet::bitboard
