#pragma once

#include <span>
#include <string>
#include <string_view>

#include "board/board.h"
#include "generator/random.h"
#include "solutions/slide.h"

namespace ricochet {

/// A board in the making: obstacles and a start, but no goal yet.
struct Draft {
    Size size;
    std::string cells;  ///< open cells and obstacles, row by row; the start is always open
    Position start;

    int index(Position p) const { return p.row * size.columns + p.column; }
    Position position(int index) const { return {index / size.columns, index % size.columns}; }
    bool contains(Position p) const {
        return p.row >= 0 && p.row < size.rows && p.column >= 0 && p.column < size.columns;
    }
    /// Whether a slide cannot enter `p`, which may lie outside.
    bool blocked(Position p) const { return !contains(p) || cells[index(p)] == obstacle_cell; }
    /// Whether a slide could end on `p`.
    bool has_blocker(Position p) const;
    /// Leaves the start and places outside the board alone.
    void set(Position p, char cell) {
        if (contains(p) && p != start) cells[index(p)] = cell;
    }
    void toggle(Position p) { set(p, blocked(p) ? open_cell : obstacle_cell); }
    void move_start(Position p) {
        start = p;
        cells[index(p)] = open_cell;
    }
};

inline Position stepped(Position from, Direction direction, int steps = 1) {
    return {from.row + steps * direction.rows, from.column + steps * direction.columns};
}

/// No obstacles, and the start at the top left.
Draft empty_draft(Size size);
/// `board` without its goal.
Draft draft_of(const Board& board);
/// Each cell an obstacle with a chance of `percent`, and the start anywhere.
Draft scattered(Size size, int percent, Random& random);
/// Copies of `tile`, rows of `.` and `D`, with the start at the top left.
Draft tiled(Size size, std::span<const std::string_view> tile);
/// `core` anywhere among random obstacles, with a wall for its border.
Draft surrounded(const Draft& core, Size size, Random& random);

Position any_cell(Size size, Random& random);
Position any_cell_but_start(const Draft& draft, Random& random);

/// The finished board. `goal` is not the start; an obstacle there gives way.
Board with_goal(Draft draft, Position goal);

/// `size` with no more rows than columns.
Size landscape(Size size);
/// One of the rotations and reflections of `board` that have this size.
Board turned(Board board, Size size, Random& random);

}  // namespace ricochet
