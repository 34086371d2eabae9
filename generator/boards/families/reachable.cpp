// Random obstacles with G on any stop, so the answer is never -1. Costs a search or two.

#include <span>
#include <utility>

#include "generator/boards/drafts/stops.h"
#include "generator/boards/families/generators.h"

namespace ricochet {

Board generate_reachable(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    auto [draft, stops] = roomy_draft(size, random);
    return with_goal(std::move(draft), random.pick(std::span(stops).subspan(1)).position);
}

}  // namespace ricochet
