// A chain of places where two routes of equal length part and meet again, so that the count of
// shortest routes doubles at each. Small boards hold a chain found by annealing; large ones repeat
// a tile, and narrow ones a strip. G is on the stop with the most routes. Costs a climb.

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "board/read.h"
#include "generator/boards/cores.h"
#include "generator/boards/drafts/climb.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

constexpr auto many_routes_tile = std::to_array<std::string_view>({
    "..D..D",  //
    ".....D",  //
    "..DDD.",  //
    "D.D...",  //
    ".....D",  //
    "...D.D",  //
    "DD...D",  //
});

constexpr auto strip = std::to_array<std::string_view>({
    ".D..D...",  //
    ".......D",  //
    "...D....",  //
    "D....D..",  //
});

const auto& cores() {
    constexpr auto read = [](std::string_view text) { return draft_of(read_board(text, "core")); };
    static const std::array drafts{
        read(embedded::routes_10x10_txt),
        read(embedded::routes_14x14_txt),
        read(embedded::routes_18x18_txt),
        read(embedded::routes_24x24_txt),
    };
    return drafts;
}

}  // namespace

Board generate_many_routes(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    const Size wide = landscape(size);
    std::vector<Draft> candidates{tiled(wide, many_routes_tile)};
    const auto consider = [&](const Draft& core) {
        if (core.size.rows > wide.rows || core.size.columns > wide.columns) return;
        candidates.push_back(surrounded(core, wide, random));
    };
    consider(tiled({strip.size(), wide.columns}, strip));
    for (const Draft& core : cores()) consider(core);
    Draft draft = best_of(std::move(candidates), most_routes);
    climb(draft, most_routes, random);

    const std::vector<Stop> stops = find_stops(draft);
    const auto routes_then_moves = [](const Stop& stop) {
        return std::pair(stop.routes, stop.moves);
    };
    const Position goal = std::ranges::max(stops, {}, routes_then_moves).position;
    return turned(with_goal(std::move(draft), goal), size, random);
}

}  // namespace ricochet
