#include "solutions/bitboard/probe.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "solutions/variants.h"

namespace ricochet::bitboard {
namespace {

// Past any of these the goal is in no small pocket.
constexpr int max_run = 12;
constexpr int max_moves = 12;
constexpr int max_stops = 48;

constexpr int width = 32;
constexpr int inside = width - 2;
constexpr char unknown_cell = '?';
constexpr char seen_cell = '!';

/// A square of the board in a frame: obstacles where the board ends, unknown where it goes on.
using Square = std::array<char, width * width>;

void copy_square(const Board& board, Position corner, Square& square) {
    const auto frame = [](bool board_ends) { return board_ends ? obstacle_cell : unknown_cell; };
    const char left = frame(corner.column == 0);
    const char right = frame(corner.column + inside == board.columns());
    const int columns = board.columns();
    const char* from = &board.cells()[corner.row * columns + corner.column];

    std::fill_n(square.begin(), width, frame(corner.row == 0));
    for (int row = 0; row < inside; ++row) {
        char* const to = &square[(row + 1) * width];
        to[0] = left;
        std::memcpy(to + 1, from + row * columns, inside);
        to[width - 1] = right;
    }
    std::fill_n(square.end() - width, width, frame(corner.row + inside == board.rows()));
}

std::optional<int> search_back(Square& cells, int goal) {
    struct Stop {
        int cell;
        int step;   ///< leads back along the move that ends here
        int moves;  ///< to the goal, counting that move
    };
    std::array<Stop, max_stops + max_run> queue;
    int tail = 0;
    // A move can end on a cell that has an obstacle on just one side.
    const auto push_if = [&](bool keep, int cell, int side, int moves) {
        const int back =
            (cells[cell - side] == obstacle_cell) - (cells[cell + side] == obstacle_cell);
        queue[tail] = {cell, back * side, moves};
        tail += keep & (back != 0);
    };

    for (const int side : {1, width}) push_if(true, goal, side, 1);
    for (int head = 0; head < tail; ++head) {
        const auto [stop, step, moves] = queue[head];
        if (tail > max_stops || moves > max_moves) return std::nullopt;
        const int side = step % width == 0 ? 1 : width;
        for (int run = 0, cell = stop + step; cells[cell] != obstacle_cell; ++run, cell += step) {
            if (cells[cell] == start_cell) return moves;
            if (run == max_run || cells[cell] == unknown_cell ||
                cells[cell - side] == unknown_cell || cells[cell + side] == unknown_cell) {
                return std::nullopt;
            }
            push_if(std::exchange(cells[cell], seen_cell) != seen_cell, cell, side, moves + 1);
        }
    }
    return unreachable;
}

}  // namespace

std::optional<int> probe(const Board& board, Position goal) {
    if (board.rows() < inside || board.columns() < inside) return std::nullopt;
    const Position corner{std::clamp(goal.row - inside / 2, 0, board.rows() - inside),
                          std::clamp(goal.column - inside / 2, 0, board.columns() - inside)};
    alignas(64) Square square;
    copy_square(board, corner, square);
    return search_back(square,
                       (goal.row - corner.row + 1) * width + goal.column - corner.column + 1);
}

}  // namespace ricochet::bitboard
