#include "solutions/bitboard/probe.h"

#include <array>
#include <bitset>
#include <cstddef>

#include "solutions/variants.h"

namespace ricochet::bitboard {
namespace {

// Past any of these the goal is in no small pocket.
constexpr int max_run = 6;
constexpr int max_stops = 40;
constexpr int max_offset = 1024;  ///< from the goal, in the text of the board

/// Rows or columns, so that one piece of code walks both.
struct Axis {
    int step;   ///< from a cell to the next on its line
    int cells;  ///< on a line
};

struct Stop {
    int axis;  ///< of the move that ends here
    int line;
    int place;
    int moves;  ///< to the goal, counting that move
};

class Pocket {
public:
    Pocket(const Board& board, Position goal)
        : cells_(board.cells().data()),
          axes_{{{1, board.columns()}, {board.columns(), board.rows()}}},
          goal_(goal.row * board.columns() + goal.column) {
        for (const Stop stop :
             {Stop{0, goal.row, goal.column, 1}, Stop{1, goal.column, goal.row, 1}}) {
            push_if(can_end_move(stop), stop);
        }
    }

    std::optional<int> search() {
        for (int head = 0; head < tail_; ++head) {
            if (tail_ > max_stops) return std::nullopt;
            const Stop stop = queue_[head];
            const int direction = blocked(stop, -1) ? 1 : -1;
            for (int run = 1; !blocked(stop, run * direction); ++run) {
                const Stop source{1 - stop.axis, stop.place + run * direction, stop.line,
                                  stop.moves + 1};
                if (cells_[index(source)] == start_cell) return stop.moves;
                const std::size_t near = index(source) - goal_ + max_offset;
                if (run > max_run || near >= seen_.size()) return std::nullopt;
                push_if(can_end_move(source) & !seen_[near], source);
                seen_[near] = true;
            }
        }
        return unreachable;
    }

private:
    int index(const Stop& stop) const {
        return stop.line * axes_[1 - stop.axis].step + stop.place * axes_[stop.axis].step;
    }

    bool blocked(const Stop& stop, int steps) const {
        const Axis axis = axes_[stop.axis];
        const int place = stop.place + steps;
        return place < 0 || place >= axis.cells ||
               cells_[index(stop) + steps * axis.step] == obstacle_cell;
    }

    /// A slide comes from an open side and meets a blocked one.
    bool can_end_move(const Stop& stop) const { return blocked(stop, -1) != blocked(stop, 1); }

    void push_if(bool keep, const Stop& stop) {
        queue_[tail_] = stop;
        tail_ += keep;
    }

    const char* cells_;
    std::array<Axis, 2> axes_;
    int goal_;
    std::bitset<2 * max_offset> seen_;
    std::array<Stop, max_stops + max_run> queue_;
    int tail_ = 0;
};

}  // namespace

std::optional<int> probe(const Board& board, Position goal) {
    return Pocket(board, goal).search();
}

}  // namespace ricochet::bitboard
