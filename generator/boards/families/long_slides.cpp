// Every third row is open, and the two rows between feed stops into most of its cells. Each of
// those stops slides the whole row again. Costs a climb.

#include <array>
#include <utility>

#include "generator/boards/drafts/climb.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

constexpr auto long_slides_tile = std::to_array<std::string_view>({
    "D....",  //
    "..D..",  //
    ".....",  //
    "...DD",  //
    ".D.DD",  //
    ".....",  //
});

}  // namespace

Board generate_long_slides(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    Draft draft = tiled(landscape(size), long_slides_tile);
    draft.move_start({2, random.below(draft.size.columns)});
    climb(draft, cell_steps, random);
    return turned(with_farthest_goal(std::move(draft)), size, random);
}

}  // namespace ricochet
