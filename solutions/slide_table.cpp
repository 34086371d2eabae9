#include "solutions/slide_table.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "solutions/variants.h"

namespace ricochet {
namespace {

// Every loop that builds the table has a fixed length and no branch, so that compilers turn it
// into vector instructions.
constexpr int tile = 16;
constexpr int side = (max_side + tile - 1) / tile * tile;

using Strip = std::array<std::uint8_t, side>;
using Grid = std::array<Strip, side>;

/// For each cell of a grid, the rows at which the slides up and down stop.
struct Stops {
    Grid low;
    Grid high;
};

/// Four perfect shuffles swap the four bits of a cell's row with those of its column.
void transpose_tile(const Grid& from, Grid& to, int top, int left) {
    using Tile = std::array<std::uint8_t, tile * tile>;
    const auto shuffled = [](const Tile& cells) {
        Tile result;
        for (std::size_t i = 0; i < cells.size() / 2; ++i) {
            result[2 * i] = cells[i];
            result[2 * i + 1] = cells[i + cells.size() / 2];
        }
        return result;
    };
    Tile cells;
    for (int i = 0; i < tile; ++i) std::memcpy(&cells[i * tile], &from[top + i][left], tile);
    cells = shuffled(shuffled(shuffled(shuffled(cells))));
    for (int i = 0; i < tile; ++i) std::memcpy(&to[left + i][top], &cells[i * tile], tile);
}

/// A cell's slide ends where its neighbour's does, or at once if that neighbour is an obstacle.
void sweep(const Grid& cells, int first, int last, int step, Grid& stops) {
    Strip stop;
    stop.fill(first);
    for (int row = first; row != last + step; row += step) {
        const std::uint8_t next = row + step;
        for (int column = 0; column < side; ++column) {
            stops[row][column] = stop[column];
            stop[column] = cells[row][column] == obstacle_cell ? next : stop[column];
        }
    }
}

void find_stops(const Grid& cells, int rows, Stops& stops) {
    sweep(cells, 0, rows - 1, 1, stops.low);
    sweep(cells, rows - 1, 0, -1, stops.high);
}

/// Vertical moves, by row and column; then horizontal ones, by column and row. A sweep along a row
/// would take one cell at a time, so rows are swept as the columns of the transposed board.
using Table = std::array<Stops, 2>;

void build(const Board& board, Table& table) {
    alignas(64) Grid cells{};
    alignas(64) Grid transposed{};
    for (int row = 0; row < board.rows(); ++row) {
        std::ranges::copy(board.row(row), cells[row].begin());
    }
    for (int top = 0; top < board.rows(); top += tile) {
        for (int left = 0; left < board.columns(); left += tile) {
            transpose_tile(cells, transposed, top, left);
        }
    }
    find_stops(cells, board.rows(), table[0]);
    find_stops(transposed, board.columns(), table[1]);
}

/// A cell and the axis of the next move, as indexes into the table.
struct State {
    std::uint8_t axis;
    std::uint8_t place;
    std::uint8_t line;
};

}  // namespace

int solve_slide_table(const Board& board) {
    alignas(64) Table table;
    build(board, table);
    const Position start = board.find(start_cell);
    const Position goal = board.find(goal_cell);

    // A state is always written, and kept only if its cell is new: that is too random to predict.
    std::array<std::array<std::array<bool, side>, max_side>, 2> seen{};
    std::array<State, max_side * max_side + 2> queue;
    std::size_t tail = 0;
    const auto push = [&](std::uint8_t axis, std::uint8_t place, std::uint8_t line, bool keep) {
        queue[tail] = {axis, place, line};
        tail += keep;
        seen[axis][place][line] = seen[axis ^ 1][line][place] = true;
    };

    push(0, start.row, start.column, true);
    push(1, start.column, start.row, true);
    std::size_t head = 0;
    for (int moves = 1; head < tail; ++moves) {
        for (const std::size_t level_end = tail; head < level_end; ++head) {
            const auto [axis, place, line] = queue[head];
            const std::uint8_t low = table[axis].low[place][line];
            const std::uint8_t high = table[axis].high[place][line];
            const bool low_is_new = !seen[axis ^ 1][line][low];
            const bool high_is_new = !seen[axis ^ 1][line][high];
            // A second move on the same axis only reaches stops already queued.
            push(axis ^ 1, line, low, low_is_new);
            push(axis ^ 1, line, high, high_is_new);
        }
        if (seen[0][goal.row][goal.column]) return moves;
    }
    return unreachable;
}

}  // namespace ricochet
