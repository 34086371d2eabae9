#pragma once

#include <cstdint>
#include <span>

#include "generator/boards/drafts/stops.h"

namespace ricochet {

/// How hard the stops of a draft make it for one kind of solver.
using Score = std::int64_t (*)(std::span<const Stop> stops);

/// The moves to the farthest stop.
std::int64_t depth(std::span<const Stop> stops);
/// The shortest routes to the stop that has the most.
std::int64_t most_routes(std::span<const Stop> stops);
/// The cells that a breadth-first search slides over, when it expands every stop.
std::int64_t cell_steps(std::span<const Stop> stops);
/// The most stops that take the same number of moves.
std::int64_t widest_level(std::span<const Stop> stops);
/// The most stops that wait in the queue at once, with moves tried in the order of `directions`.
std::int64_t longest_queue(std::span<const Stop> stops);
std::int64_t stop_count(std::span<const Stop> stops);

}  // namespace ricochet
