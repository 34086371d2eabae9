// Breadth-first search from both ends. A shortest route turns at every stop, so a stop is
// followed only across the axis on which it was reached.

#include "solutions/bitboard/search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "solutions/bitboard/cursor.h"
#include "solutions/bitboard/pack.h"
#include "solutions/variants.h"

// Nothing here is a vector. Highway compiles the rest of this file once for each instruction
// set because the newer ones have faster shifts and bit scans.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solutions/bitboard/search.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle): that is how it works
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
HWY_PUSH_ATTRIBUTES(HWY_TARGET_STR ",lzcnt")  // comes with AVX2, but Highway 1.0.3 leaves it out
#endif
namespace ricochet::bitboard::HWY_NAMESPACE {
namespace {

/// Only `unseen` is odd: its low bit is how far a visit advances the queue.
enum Mark : std::uint8_t { from_start = 0, unseen = 1, from_goal = 2 };

/// By `Cursor::cell`.
using Marks = std::array<Mark, first_row_bit + max_side * line_bits>;
/// Every cell once, one end of the route twice, and the slot that is written but not kept.
using Queue = std::array<Cursor, max_side * max_side + 2>;

/// Short routes pass through too many brief corridors for following them to pay.
constexpr int long_route = 64;

/// The newest level of a queue.
struct Frontier {
    Cursor* begin;
    Cursor* end;

    std::ptrdiff_t size() const { return end - begin; }
    /// Always writes, as whether a stop is new is too random to predict.
    void push_if(std::size_t keep, Cursor stop) {
        *end = stop;
        end += keep;
    }
};

/// One more move from the start. Returns whether it meets the search from the goal.
HWY_INLINE bool step_forward(const Walls& walls, Marks& marks, Frontier& frontier) {
    for (const Cursor* const last = frontier.end; frontier.begin != last; ++frontier.begin) {
        const Cursor from = *frontier.begin;
        const Cursor ahead = from.ahead(walls.room_ahead(from.bit));
        const Cursor behind = from.behind(walls.room_behind(from.bit));
        const std::size_t ahead_mark = std::exchange(marks[ahead.cell()], from_start);
        const std::size_t behind_mark = std::exchange(marks[behind.cell()], from_start);
        if ((ahead_mark | behind_mark) & from_goal) return true;
        frontier.push_if(ahead_mark, ahead.turned());
        frontier.push_if(behind_mark, behind.turned());
    }
    return false;
}

/// One more move before the goal. Returns whether it meets the search from the start.
/// Out of line, it has all the registers to itself.
HWY_NOINLINE bool step_backward(const Walls& walls, Marks& marks, Frontier& frontier) {
    for (const Cursor* const last = frontier.end; frontier.begin != last; ++frontier.begin) {
        // A stop ends an open run. A move to it starts on any other cell of that run on which
        // the move before can end, so on one with a wall on just one side.
        const Cursor stop = *frontier.begin;
        const unsigned behind = walls.room_behind(stop.bit);
        const unsigned others = behind + walls.room_ahead(stop.bit);
        const Cursor first = stop.behind(behind).ahead(behind == 0);
        unsigned done = 0;
        do {
            const Cursor from = first.ahead(done);
            std::uint64_t sources =
                (walls.window(from.bit - line_bits) ^ walls.window(from.bit + line_bits)) &
                ((std::uint64_t{1} << std::min(others - done, window_bits)) - 1);
            // Most runs have two sources at most. Visiting `stop` in place of a missing one
            // changes nothing, and keeps the length of this loop predictable.
            do {
                for (int repeat = 0; repeat < 2; ++repeat, sources &= sources - 1) {
                    const unsigned steps = from.bit + std::countr_zero(sources) - stop.bit;
                    const Cursor source = stop.ahead(steps & -static_cast<unsigned>(sources != 0));
                    const Mark mark = std::exchange(marks[source.cell()], from_goal);
                    if (mark == from_start) return true;
                    frontier.push_if(mark & unseen, source.turned());
                }
            } while (sources != 0);
            done += window_bits;
        } while (done < others);
    }
    return false;
}

/// Takes the robot on for as long as it has one way to go, and returns the moves made.
HWY_INLINE int follow_corridor(const Walls& walls, Marks& marks, Cursor& robot) {
    Cursor at = robot;
    for (int moves = 0;; ++moves) {
        // Each move waits for the one before. On a winding route most cover one cell, and a
        // predicted branch says so sooner than a bit scan.
        const std::uint64_t around = walls.window(at.bit - 2);
        Cursor next = at;
        if ((around & 0b11010) == 0b10010) {
            next = at.ahead(1);
        } else if ((around & 0b01011) == 0b01001) {
            next = at.behind(1);
        } else if (around & 0b01010) {
            next = at.ahead(walls.room_ahead(at.bit)).behind(walls.room_behind(at.bit));
        }
        if (marks[next.cell()] != unseen) {
            robot = at;
            return moves;
        }
        marks[next.cell()] = from_start;
        at = next.turned();
    }
}

HWY_INLINE int meet(const Walls& walls, Marks& marks, Cursor start, Cursor goal) {
    Queue forward_queue;
    Queue backward_queue;
    Frontier forward{forward_queue.data(), forward_queue.data()};
    Frontier backward{backward_queue.data(), backward_queue.data()};
    for (const Cursor axis : {start, start.turned()}) forward.push_if(1, axis);
    for (const Cursor axis : {goal, goal.turned()}) {
        backward.push_if(std::has_single_bit(walls.window(axis.bit - 1) & 0b101), axis);
    }
    marks[start.cell()] = from_start;
    marks[goal.cell()] = from_goal;

    // Forward goes first: the start need not be a stop, so no backward step would find it.
    // A stop costs more backward, and a change of side costs a misprediction.
    for (int moves = 1;;) {
        do {
            if (moves > long_route && forward.size() == 1) {
                moves += follow_corridor(walls, marks, *forward.begin);
            }
            if (step_forward(walls, marks, forward)) return moves;
            if (forward.size() == 0) return unreachable;
            ++moves;
        } while (forward.size() <= 3 * backward.size() + 6);
        do {
            if (step_backward(walls, marks, backward)) return moves;
            if (backward.size() == 0) return unreachable;
            ++moves;
        } while (forward.size() > 3 * backward.size());
    }
}

int search_board(const Board& board, Position start, Position goal) {
    Walls walls;
    pack(board, walls);
    alignas(64) Marks marks;
    std::fill_n(&marks[first_row_bit], board.rows() * line_bits, unseen);
    return meet(walls, marks, Cursor::along_row(start), Cursor::along_row(goal));
}

}  // namespace
}  // namespace ricochet::bitboard::HWY_NAMESPACE
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
HWY_POP_ATTRIBUTES
#endif
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ricochet::bitboard {

HWY_EXPORT(search_board);

int search(const Board& board, Position start, Position goal) {
    return HWY_DYNAMIC_DISPATCH(search_board)(board, start, goal);
}

}  // namespace ricochet::bitboard
#endif
