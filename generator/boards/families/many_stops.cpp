// Obstacles a knight's move apart: each open cell has exactly one beside it, so four cells in five
// are stops. The start is anywhere. Costs a climb.

#include <array>
#include <utility>

#include "generator/boards/drafts/climb.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

constexpr auto many_stops_tile = std::to_array<std::string_view>({
    "....D",  //
    "..D..",  //
    "D....",  //
    "...D.",  //
    ".D...",  //
});

}  // namespace

Board generate_many_stops(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    Draft draft = tiled(size, many_stops_tile);
    draft.move_start(any_cell(size, random));
    climb(draft, stop_count, random);
    return turned(with_farthest_goal(std::move(draft)), size, random);
}

}  // namespace ricochet
