#include "generator/smaller.h"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "board/transform.h"
#include "generator/draft.h"
#include "solutions/route.h"

// "Simpler" orders boards by cells, then obstacles, then the distance of R and G from the top
// left. Moving along a route does not fit that order alone, so it also clears an obstacle.
namespace ricochet {
namespace {

/// The items from `begin` up to `end`.
struct Block {
    int begin = 0;
    int end = 0;
};

/// Halves of `items`, then quarters and so on, down to single ones.
std::uint64_t block_count(int items) {
    std::uint64_t count = 0;
    for (int length = static_cast<int>(std::bit_floor<unsigned>(items)); length > 0; length /= 2) {
        count += (items + length - 1) / length;
    }
    return count;
}

Block nth_block(int items, int index) {
    int length = static_cast<int>(std::bit_floor<unsigned>(items));
    while (index * length >= items) {
        index -= (items + length - 1) / length;
        length /= 2;
    }
    return {index * length, std::min(items, (index + 1) * length)};
}

std::optional<Board> without_rows(const Board& board, Block rows) {
    const int removed = rows.end - rows.begin;
    Draft draft = draft_of(board);
    draft.size.rows -= removed;
    if (draft.size.rows < min_side) return std::nullopt;
    draft.cells.erase(rows.begin * board.columns(), removed * board.columns());

    // R or G in a removed row moves to the nearest row that is left.
    const auto kept = [&](Position cell) {
        const int row = cell.row - std::clamp(cell.row - rows.begin, 0, removed);
        return Position{std::min(row, draft.size.rows - 1), cell.column};
    };
    draft.move_start(kept(draft.start));
    const Position goal = kept(board.find(goal_cell));
    if (goal == draft.start) return std::nullopt;
    return with_goal(std::move(draft), goal);
}

int obstacle_count(const Board& board) {
    return static_cast<int>(std::ranges::count(board.cells(), obstacle_cell));
}

}  // namespace

std::uint64_t smaller_board_count(const Board& board) {
    return block_count(board.rows()) + block_count(board.columns()) +
           block_count(obstacle_count(board));
}

std::optional<Board> smaller_board(const Board& board, std::uint64_t edit) {
    if (edit < block_count(board.rows())) return without_rows(board, nth_block(board.rows(), edit));
    edit -= block_count(board.rows());
    if (edit < block_count(board.columns())) {
        const auto result = without_rows(transposed(board), nth_block(board.columns(), edit));
        return result ? std::optional(transposed(*result)) : std::nullopt;
    }
    edit -= block_count(board.columns());
    if (edit >= block_count(obstacle_count(board))) return std::nullopt;
    const Block block = nth_block(obstacle_count(board), edit);
    std::string cells(board.cells());
    for (int seen = 0; char& cell : cells) {
        if (cell != obstacle_cell) continue;
        if (seen >= block.begin && seen < block.end) cell = open_cell;
        ++seen;
    }
    return Board(board.size(), std::move(cells));
}

}  // namespace ricochet
