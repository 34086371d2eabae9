#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "board/board.h"

namespace ricochet {

/// A board as one shell word, after chess's FEN: rows joined by `-`, with a number for each run
/// of open cells, as in "3-1R1-2G".
std::string write_compact(const Board& board);

/// Nothing unless `word` is a valid board in that form.
std::optional<Board> read_compact(std::string_view word);

}  // namespace ricochet
