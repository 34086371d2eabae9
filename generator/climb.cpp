#include "generator/climb.h"

#include <algorithm>

namespace ricochet {

void climb(Draft& draft, Score score, Random& random) {
    // Every step is a whole search, so large boards can afford only a few.
    const int steps = std::min(draft.size.cells(), 60'000 / draft.size.cells());
    std::int64_t best = score(find_stops(draft));
    for (int step = 0; step < steps; ++step) {
        char& cell = draft.cells[draft.index(any_cell_but_start(draft, random))];
        const char before = cell;
        cell = before == open_cell ? obstacle_cell : open_cell;
        const std::int64_t changed = score(find_stops(draft));
        if (changed < best) cell = before;
        best = std::max(best, changed);
    }
}

}  // namespace ricochet
