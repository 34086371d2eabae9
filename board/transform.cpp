#include "board/transform.h"

#include <utility>

namespace ricochet {
namespace {

Board rearranged(const Board& board, Size size, auto source_of) {
    std::string cells;
    cells.reserve(size.cells());
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            cells += board.at(source_of(row, column));
        }
    }
    return {size, std::move(cells)};
}

}  // namespace

Board transposed(const Board& board) {
    return rearranged(board, {board.columns(), board.rows()},
                      [](int row, int column) { return Position{column, row}; });
}

Board mirrored(const Board& board) {
    return rearranged(board, board.size(), [&](int row, int column) {
        return Position{row, board.columns() - 1 - column};
    });
}

Board flipped(const Board& board) {
    return rearranged(board, board.size(), [&](int row, int column) {
        return Position{board.rows() - 1 - row, column};
    });
}

}  // namespace ricochet
