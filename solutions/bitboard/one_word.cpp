#include "solutions/bitboard/one_word.h"

#include <algorithm>
#include <cstdint>
#include <ranges>

#include "solutions/variants.h"

namespace ricochet::bitboard {

int search_one_word(const Board& board) {
    using Cells = std::uint64_t;
    const int columns = board.columns();
    Cells open = 0;
    for (const char cell : board.cells() | std::views::reverse) {
        open = 2 * open + (cell != obstacle_cell);
    }
    Cells first_column = 0;
    for (int row = 0; row < board.rows(); ++row) first_column |= Cells{1} << row * columns;
    const Cells open_to_right = open & (open & ~first_column) >> 1;
    const Cells open_to_left = open_to_right << 1;
    const Cells open_below = open & open >> columns;
    const Cells open_above = open_below << columns;

    const Cells goal = Cells{1} << board.cells().find(goal_cell);
    Cells level = Cells{1} << board.cells().find(start_cell);
    Cells seen = level;
    for (int moves = 1; level != 0; ++moves) {
        Cells right = level;
        Cells left = level;
        Cells down = level;
        Cells up = level;
        for (int step = 1; step < std::max(board.rows(), columns); ++step) {
            right = (right & ~open_to_right) | (right & open_to_right) << 1;
            left = (left & ~open_to_left) | (left & open_to_left) >> 1;
            down = (down & ~open_below) | (down & open_below) << columns;
            up = (up & ~open_above) | (up & open_above) >> columns;
        }
        level = (right | left | down | up) & ~seen;
        if (level & goal) return moves;
        seen |= level;
    }
    return unreachable;
}

}  // namespace ricochet::bitboard
