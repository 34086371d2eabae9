#pragma once

#include <cstdint>
#include <optional>

#include "board/board.h"

namespace ricochet {

/// How many edits `smaller_board` knows for this board.
std::uint64_t smaller_board_count(const Board& board);

/// The board after one edit, the boldest first; nothing where that edit does not apply.
/// Every result is strictly simpler than `board`, so shrinking ends.
std::optional<Board> smaller_board(const Board& board, std::uint64_t edit);

}  // namespace ricochet
