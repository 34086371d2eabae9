#include "generator/boards/drafts/climb.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ricochet {
namespace {

/// Often on a border, where a construction has cells to spare.
Position cell_to_toggle(Size size, Random& random) {
    const Position cell = any_cell(size, random);
    return random.pick(std::array{cell, cell, cell, cell, Position{0, cell.column},
                                  Position{size.rows - 1, cell.column}, Position{cell.row, 0},
                                  Position{cell.row, size.columns - 1}});
}

}  // namespace

Draft best_of(std::vector<Draft> candidates, Score score) {
    std::vector<std::int64_t> scores;
    scores.reserve(candidates.size());
    for (const Draft& draft : candidates) scores.push_back(score(find_stops(draft)));
    return std::move(candidates[std::ranges::max_element(scores) - scores.begin()]);
}

void climb(Draft& draft, Score score, Random& random) {
    // Every step is a whole search, so large boards can afford only a few.
    const int steps = std::clamp(40'000 / draft.size.cells(), 12, 12 + draft.size.cells());
    std::int64_t best = score(find_stops(draft));
    for (int step = 0; step < steps; ++step) {
        const Position cell = cell_to_toggle(draft.size, random);
        draft.toggle(cell);
        const std::vector<Stop> stops = find_stops(draft);
        const bool trapped = stops.size() == 1;
        if (trapped || score(stops) < best) {
            draft.toggle(cell);
        } else {
            best = score(stops);
        }
    }
}

}  // namespace ricochet
