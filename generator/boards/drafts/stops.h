#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/board.h"
#include "generator/boards/drafts/draft.h"

namespace ricochet {

/// Route counts stop growing here, which leaves room to add two of them.
inline constexpr std::int64_t max_routes = 4'000'000'000'000'000'000;

/// A cell on which the robot can stop.
struct Stop {
    Position position;
    int moves = 0;            ///< the fewest that stop here
    int cell_steps = 0;       ///< the lengths of the four slides from here
    std::int64_t routes = 0;  ///< how many routes of `moves` moves stop here
    int waiting = 0;          ///< the stops in the queue when this one is at its front
};

/// Every stop in breadth-first order, so the start first and a farthest one last.
/// Time O(nm(n + m)). Space O(nm).
std::vector<Stop> find_stops(const Draft& draft);

/// The stops that wait in the queue when it is longest, leaving aside the start. Takes at least
/// two.
std::span<const Stop> longest_queue_of(std::span<const Stop> stops);

/// For each cell, the first move that can slide onto or over it; -1 when none can.
std::vector<int> first_touches(const Draft& draft, const std::vector<Stop>& stops);

struct Explored {
    Draft draft;
    std::vector<Stop> stops;  ///< at least two
};

/// Random obstacles at a random density, drawn again while they trap the robot near its start.
Explored roomy_draft(Size size, Random& random);

/// The finished board with `G` on a farthest stop. A walled-in start gets `G` beside it.
Board with_farthest_goal(Draft draft);

}  // namespace ricochet
