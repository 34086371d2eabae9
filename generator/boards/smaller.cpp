#include "generator/boards/smaller.h"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "board/transform.h"
#include "generator/boards/drafts/draft.h"
#include "solutions/route.h"
#include "solutions/variants.h"

// A board is simpler when it has fewer cells; then fewer obstacles; then a lower answer; then R
// and G nearer to the top left.
namespace ricochet {
namespace {

/// The items from `begin` up to `end`.
struct Block {
    int begin = 0;
    int end = 0;
};

int longest_block(int items) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(items)));
}

/// Long blocks of `items`, then blocks of half that length, and so on down to single ones.
int block_count(int items) {
    int count = 0;
    for (int length = longest_block(items); length > 0; length /= 2) {
        count += (items + length - 1) / length;
    }
    return count;
}

Block nth_block(int items, int index) {
    int length = longest_block(items);
    while (index * length >= items) {
        index -= (items + length - 1) / length;
        length /= 2;
    }
    return {index * length, std::min(items, (index + 1) * length)};
}

int shorter_side(const Board& board) {
    return std::min(board.rows(), board.columns());
}

int obstacle_count(const Board& board) {
    return static_cast<int>(std::ranges::count(board.cells(), obstacle_cell));
}

std::optional<Board> without_rows(const Board& board, Block rows) {
    const int removed = rows.end - rows.begin;
    if (board.rows() - removed < min_side) return std::nullopt;
    Draft draft = draft_of(board);
    draft.size.rows -= removed;
    draft.cells.erase(rows.begin * board.columns(), removed * board.columns());

    // R or G in a removed row moves to the next row that is left, or else to the last.
    const auto kept = [&](Position cell) {
        const int row = cell.row - std::clamp(cell.row - rows.begin, 0, removed);
        return Position{std::min(row, draft.size.rows - 1), cell.column};
    };
    draft.move_start(kept(draft.start));
    const Position goal = kept(board.find(goal_cell));
    if (goal == draft.start) return std::nullopt;
    return with_goal(std::move(draft), goal);
}

std::optional<Board> without_columns(const Board& board, Block columns) {
    const std::optional<Board> result = without_rows(transposed(board), columns);
    return result ? std::optional(transposed(*result)) : std::nullopt;
}

/// Keeps a square board square, and a diagonal pattern whole.
std::optional<Board> without_rows_and_columns(const Board& board, Block lines) {
    const std::optional<Board> result = without_rows(board, lines);
    return result ? without_columns(*result, lines) : std::nullopt;
}

std::optional<Board> without_obstacles(const Board& board, Block obstacles) {
    std::string cells(board.cells());
    for (int seen = 0; char& cell : cells) {
        if (cell != obstacle_cell) continue;
        if (seen >= obstacles.begin && seen < obstacles.end) cell = open_cell;
        ++seen;
    }
    return Board(board.size(), std::move(cells));
}

/// With `piece`, which is R or G, on another open cell.
Board moved(const Board& board, char piece, Position to) {
    std::string cells(board.cells());
    std::swap(cells[cells.find(piece)], cells[to.row * board.columns() + to.column]);
    return {board.size(), std::move(cells)};
}

constexpr std::array pieces{goal_cell, start_cell};
constexpr int halvings = std::bit_width(unsigned{max_side * max_side});

/// Moves G back or R on by half the route, then by a quarter, and so on.
std::optional<Board> with_shorter_route(const Board& board, int edit) {
    const std::vector<Position> route = shortest_route(board);
    if (route.empty()) return std::nullopt;
    const std::size_t moves = route.size() - 1;
    const std::size_t skipped = moves >> (1 + edit / 2);
    if (skipped == 0) return std::nullopt;
    const char piece = pieces[edit % 2];
    return moved(board, piece, route[piece == start_cell ? skipped : moves - skipped]);
}

constexpr std::array<Position (*)(Position), 5> retreats{
    [](Position /*from*/) { return Position{0, 0}; },
    [](Position from) { return Position{0, from.column}; },
    [](Position from) { return Position{from.row, 0}; },
    [](Position from) { return Position{from.row - 1, from.column}; },
    [](Position from) { return Position{from.row, from.column - 1}; },
};

std::optional<Board> nearer_top_left(const Board& board, int edit) {
    const char piece = pieces[edit % 2];
    const Position to = retreats[edit / 2](board.find(piece));
    if (!board.contains(to) || board.at(to) != open_cell) return std::nullopt;
    Board result = moved(board, piece, to);
    if (solve(result) > solve(board)) return std::nullopt;
    return result;
}

struct EditKind {
    int (*count)(const Board&);
    std::optional<Board> (*apply)(const Board&, int edit);
};

/// The edits that `Remove` each block of the items that `Count` counts.
template <auto Count, auto Remove>
constexpr EditKind removal{
    [](const Board& board) { return block_count(std::invoke(Count, board)); },
    [](const Board& board, int edit) {
        return Remove(board, nth_block(std::invoke(Count, board), edit));
    },
};

constexpr std::array edit_kinds{
    removal<&Board::rows, without_rows>,
    removal<&Board::columns, without_columns>,
    removal<shorter_side, without_rows_and_columns>,
    removal<obstacle_count, without_obstacles>,
    EditKind{[](const Board& /*board*/) { return 2 * halvings; }, with_shorter_route},
    EditKind{[](const Board& /*board*/) { return 2 * int{retreats.size()}; }, nearer_top_left},
};

}  // namespace

std::uint64_t smaller_board_count(const Board& board) {
    std::uint64_t count = 0;
    for (const EditKind& kind : edit_kinds) count += kind.count(board);
    return count;
}

std::optional<Board> smaller_board(const Board& board, std::uint64_t edit) {
    for (const EditKind& kind : edit_kinds) {
        const std::uint64_t count = kind.count(board);
        if (edit < count) return kind.apply(board, static_cast<int>(edit));
        edit -= count;
    }
    return std::nullopt;
}

}  // namespace ricochet
