#pragma once

#include <array>

#include "board/board.h"

namespace ricochet {

struct Direction {
    int rows = 0;
    int columns = 0;
};

inline constexpr std::array<Direction, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// Where the robot stops, found cell by cell. Time O(n + m).
inline Position slide(const Board& board, Position from, Direction direction) {
    while (true) {
        const Position next{from.row + direction.rows, from.column + direction.columns};
        if (!board.contains(next) || board.at(next) == obstacle_cell) return from;
        from = next;
    }
}

}  // namespace ricochet
