#include "board/write.h"

#include <fmt/format.h>

namespace ricochet {

std::string write_board(const Board& board) {
    std::string text = fmt::format("{} {}\n", board.rows(), board.columns());
    for (int row = 0; row < board.rows(); ++row) text.append(board.row(row)) += '\n';
    return text;
}

}  // namespace ricochet
