#include "generator/boards/drafts/scores.h"

#include <algorithm>
#include <vector>

namespace ricochet {

std::int64_t depth(std::span<const Stop> stops) {
    return stops.back().moves;
}

std::int64_t most_routes(std::span<const Stop> stops) {
    return std::ranges::max(stops, {}, &Stop::routes).routes;
}

std::int64_t cell_steps(std::span<const Stop> stops) {
    std::int64_t total = 0;
    for (const Stop& stop : stops) total += stop.cell_steps;
    return total;
}

std::int64_t widest_level(std::span<const Stop> stops) {
    std::vector<std::int64_t> widths(depth(stops) + 1);
    for (const Stop& stop : stops) ++widths[stop.moves];
    return std::ranges::max(widths);
}

std::int64_t longest_queue(std::span<const Stop> stops) {
    return std::ranges::max(stops, {}, &Stop::waiting).waiting;
}

std::int64_t stop_count(std::span<const Stop> stops) {
    return std::ssize(stops);
}

}  // namespace ricochet
