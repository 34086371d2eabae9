#include "generator/boards/drafts/draft.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "board/transform.h"

namespace ricochet {

bool Draft::has_blocker(Position p) const {
    return std::ranges::any_of(directions, [&](Direction to) { return blocked(stepped(p, to)); });
}

Draft empty_draft(Size size) {
    return {size, std::string(size.cells(), open_cell), {}};
}

Draft draft_of(const Board& board) {
    Draft draft{board.size(), std::string(board.cells()), {}};
    draft.move_start(board.find(start_cell));
    draft.set(board.find(goal_cell), open_cell);
    return draft;
}

Draft scattered(Size size, int percent, Random& random) {
    Draft draft = empty_draft(size);
    // One draw decides eight cells, a byte each.
    const std::uint64_t threshold = (percent * 256 + 50) / 100;
    std::uint64_t bytes = 0;
    for (int done = 0; char& cell : draft.cells) {
        bytes = done++ % 8 == 0 ? random.next() : bytes >> 8;
        cell = (bytes & 0xff) < threshold ? obstacle_cell : open_cell;
    }
    draft.move_start(any_cell(size, random));
    return draft;
}

Draft tiled(Size size, std::span<const std::string_view> tile) {
    Draft draft = empty_draft(size);
    for (int row = 0; row < size.rows; ++row) {
        const std::string_view pattern = tile[row % tile.size()];
        for (int column = 0; column < size.columns; ++column) {
            draft.set({row, column}, pattern[column % pattern.size()]);
        }
    }
    return draft;
}

Draft surrounded(const Draft& core, Size size, Random& random) {
    const Size room{size.rows - core.size.rows + 1, size.columns - core.size.columns + 1};
    const Position corner = any_cell(room, random);
    Draft draft = scattered(size, 20, random);
    draft.move_start({corner.row + core.start.row, corner.column + core.start.column});
    for (int row = -1; row <= core.size.rows; ++row) {
        for (int column = -1; column <= core.size.columns; ++column) {
            draft.set({corner.row + row, corner.column + column},
                      core.blocked({row, column}) ? obstacle_cell : open_cell);
        }
    }
    return draft;
}

Position any_cell(Size size, Random& random) {
    const int row = random.below(size.rows);
    return {row, random.below(size.columns)};
}

Position any_cell_but_start(const Draft& draft, Random& random) {
    const int index = random.below(draft.size.cells() - 1);
    return draft.position(index + (index >= draft.index(draft.start)));
}

Board with_goal(Draft draft, Position goal) {
    draft.cells[draft.index(draft.start)] = start_cell;
    draft.cells[draft.index(goal)] = goal_cell;
    return {draft.size, std::move(draft.cells)};
}

Size landscape(Size size) {
    return {std::min(size.rows, size.columns), std::max(size.rows, size.columns)};
}

Board turned(Board board, Size size, Random& random) {
    const bool square = size.rows == size.columns;
    if (square ? random.one_in(2) : board.size() != size) board = transposed(board);
    if (random.one_in(2)) board = mirrored(board);
    if (random.one_in(2)) board = flipped(board);
    return board;
}

}  // namespace ricochet
