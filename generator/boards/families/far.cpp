// Random obstacles with G on the farthest stop, so that a solver must get every level of its
// search right. Costs a search or two.

#include <utility>

#include "generator/boards/drafts/stops.h"
#include "generator/boards/families/generators.h"

namespace ricochet {

Board generate_far(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    auto [draft, stops] = roomy_draft(size, random);
    return with_goal(std::move(draft), stops.back().position);
}

}  // namespace ricochet
