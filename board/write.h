#pragma once

#include <string>

#include "board/board.h"

namespace ricochet {

/// A line `ROWS COLUMNS`, then the rows.
std::string write_board(const Board& board);

}  // namespace ricochet
