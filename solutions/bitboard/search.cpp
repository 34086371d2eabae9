// Breadth-first search from both ends, over runs. A move ends at an end of its run, wherever it
// began, and a shortest route turns at every stop. So a route is a chain of runs, each of which
// crosses an end of the one before, and there are half as many runs as stops.

#include "solutions/bitboard/search.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "solutions/bitboard/pack.h"
#include "solutions/bitboard/runs.h"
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

/// Short routes pass through too many brief corridors for following them to pay.
constexpr int long_route = 64;
/// The bits of a run of two cells, with its walls.
constexpr std::uint64_t two_cells = 0b1001;

HWY_INLINE Cursor run_of(const Walls& walls, Cursor cell) {
    return cell.ahead(walls.wall_ahead(cell.bit));
}

HWY_INLINE Cursor last_cell(Cursor run) {
    return run.behind(1);
}

HWY_INLINE Cursor first_cell(const Walls& walls, Cursor run) {
    return run.behind(walls.wall_behind(last_cell(run).bit));
}

/// One more move from the start. Returns whether it meets the search from the goal.
HWY_INLINE bool step_forward(const Walls& walls, Marks& marks, Frontier& frontier) {
    for (const Cursor& run : frontier.take_level()) {
        const Cursor at_last = run_of(walls, last_cell(run).turned());
        const Cursor at_first = run_of(walls, first_cell(walls, run).turned());
        const std::size_t last_mark = std::exchange(marks[at_last], from_start);
        const std::size_t first_mark = std::exchange(marks[at_first], from_start);
        if ((last_mark | first_mark) & from_goal) return true;
        frontier.push_if(last_mark, at_last);
        frontier.push_if(first_mark, at_first);
    }
    return false;
}

/// One more move before the goal. Returns whether it meets the search from the start.
HWY_INLINE bool step_backward(const Walls& walls, Marks& marks, Frontier& frontier) {
    for (const Cursor& run : frontier.take_level()) {
        for (Cursor from = first_cell(walls, run);; from = from.ahead(window_bits)) {
            // Another run ends on each cell of this one that has a wall on just one side.
            const unsigned cells = run.bit - from.bit;
            std::uint64_t ends =
                (walls.window(from.bit - line_bits) ^ walls.window(from.bit + line_bits)) &
                ~(~std::uint64_t{0} << std::min(cells, window_bits));
            for (; ends != 0; ends &= ends - 1) {
                const Cursor source = run_of(walls, from.ahead(std::countr_zero(ends)).turned());
                const std::size_t mark = std::exchange(marks[source], from_goal);
                if (mark == from_start) return true;
                frontier.push_if(mark & unseen, source);
            }
            if (cells <= window_bits) [[likely]]
                break;
        }
    }
    return false;
}

/// Takes the search on from its only run for as long as there is one way to go, and returns the
/// moves made.
HWY_NOINLINE int follow_corridor(const Walls& walls, Marks& marks, Cursor& only_run) {
    Cursor entry = last_cell(only_run).turned();
    Cursor way_back = first_cell(walls, only_run).turned();
    if (marks[run_of(walls, entry)] == from_start) std::swap(entry, way_back);
    if (marks[run_of(walls, way_back)] != from_start) return 0;

    int moves = 0;
    const auto move_to = [&](Cursor stop, Cursor run) {
        if (HWY_UNLIKELY(marks[run] != unseen)) return false;
        marks[run] = from_start;
        entry = stop.turned();
        ++moves;
        return true;
    };
    const auto one_ahead = [&] {
        return HWY_LIKELY(walls.window(entry.bit - 1) % 16 == two_cells) &&
               move_to(entry.ahead(1), entry.ahead(2));
    };
    const auto one_behind = [&] {
        return HWY_LIKELY(walls.window(entry.bit - 2) % 16 == two_cells) &&
               move_to(entry.behind(1), entry.ahead(1));
    };
    for (;;) {
        // Each move waits for the one before. On a winding route most cover one cell, and a
        // predicted branch says so sooner than a bit scan. Each loop follows one kind of staircase.
        while (one_ahead()) {
        }
        while (one_behind()) {
        }
        while (one_ahead() && one_behind()) {
        }

        const Cursor run = run_of(walls, entry);
        const Cursor first = first_cell(walls, run);
        if (entry != first && entry != last_cell(run)) break;
        if (!move_to(entry == first ? last_cell(run) : first, run)) break;
    }
    if (moves != 0) only_run = run_of(walls, entry.turned());
    return moves;
}

/// Takes both searches on from their first runs until they meet, and returns the moves.
HWY_INLINE int meet(const Walls& walls, Marks& marks, Frontier& forward, Frontier& backward) {
    // A run costs about twice as much backward, and a change of side costs a misprediction.
    for (int moves = 2;;) {
        do {
            if (moves > long_route && forward.size() == 1) {
                moves += follow_corridor(walls, marks, forward.front());
            }
            if (step_forward(walls, marks, forward)) return moves;
            if (forward.empty()) return unreachable;
            ++moves;
        } while (forward.size() <= 2 * backward.size() + 1);
        do {
            if (step_backward(walls, marks, backward)) return moves;
            if (backward.empty()) return unreachable;
            ++moves;
        } while (forward.size() > 2 * backward.size());
    }
}

int search_board(const Board& board, Position start_position, Position goal_position) {
    Walls walls;
    pack(board, walls);
    Marks marks(board.size());
    const Cursor start = Cursor::along_row(start_position);
    const Cursor goal = Cursor::along_row(goal_position);
    Frontier::Queue forward_queue;
    Frontier::Queue backward_queue;
    Frontier forward(forward_queue);
    Frontier backward(backward_queue);
    for (const Cursor axis : {goal, goal.turned()}) {
        if (!std::has_single_bit(walls.window(axis.bit - 1) & 0b101)) continue;
        const Cursor run = run_of(walls, axis);
        marks[run] = from_goal;
        backward.push_if(1, run);
    }
    for (const Cursor axis : {start, start.turned()}) {
        const Cursor run = run_of(walls, axis);
        if (std::exchange(marks[run], from_start) == from_goal) return 1;
        forward.push_if(1, run);
    }
    return meet(walls, marks, forward, backward);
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
