// Obstacles at a density of 0 to 50%, with R and G anywhere. On large boards the answer is
// mostly -1. Time O(nm).

#include <utility>

#include "generator/boards/drafts/draft.h"
#include "generator/boards/families/generators.h"

namespace ricochet {

Board generate_uniform(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    const int percent = random.between(0, 50);
    Draft draft = scattered(size, percent, random);
    const Position goal = any_cell_but_start(draft, random);
    return with_goal(std::move(draft), goal);
}

}  // namespace ricochet
