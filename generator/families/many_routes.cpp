// A periodic tile, varied by hill climbing. Costs a few searches.

#include <array>
#include <utility>

#include "generator/climb.h"
#include "generator/families/generators.h"

namespace ricochet {

Board generate_many_routes(Size size, std::uint64_t seed, std::uint64_t index) {
    constexpr auto tile = std::to_array<std::string_view>({"D....", "...D.", ".D...", "....D", "..D.."});
    Random random(seed, index);
    Draft draft = tiled(size, tile);
    climb(draft, [](std::span<const Stop> stops) { return std::ssize(stops); }, random);
    return reflected(with_farthest_goal(std::move(draft)), random);
}

}  // namespace ricochet
