#include "generator/boards/families.h"

#include <algorithm>
#include <array>

#include "generator/boards/enumeration.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

constexpr auto table = std::to_array<Family>({
    {"uniform", "obstacles at a random density, R and G anywhere", "gross mistakes",
     generate_uniform},
    {"far", "random obstacles, G on the farthest stop",
     "colliding keys, depth-first order, wrong pruning", generate_far},
    {"reachable", "random obstacles, G on any stop", "routes that are not the shortest",
     generate_reachable},
    {"near-miss", "G is slid over, walled in, or has a blocker but no approach",
     "stopping on G in passing, guessing from the neighbours of G", generate_near_miss},
    {"edges", "R and G in corners, on borders or in line; empty and nearly full boards",
     "bounds off by one, swapped sides, capped slides", generate_edges},
    {exhaustive_family, "every board of a size, fewer obstacles first",
     "any fault that a small board can show", generate_exhaustive},
    {"deep", "one winding staircase, about two moves for every three cells",
     "depth caps, small sentinels, narrow integers, deep recursion", generate_deep},
    {"many-routes", "exponentially many shortest routes to G",
     "marking cells late, entering a cell again at equal depth", generate_many_routes},
    {"long-slides", "open lines that are full of stops", "costly work for each cell of a slide",
     generate_long_slides},
    {"many-stops", "a lattice in which nearly every open cell is a stop",
     "queues, heaps and step budgets that are too small", generate_many_stops},
    {"wide-levels", "a great many stops at the same number of moves",
     "ring buffers and level arrays that are too small", generate_wide_levels},
    {"long-queues", "small boards on which a large share of the cells wait in the queue at once",
     "queues whose size is a fraction of the board's", generate_long_queues},
});

}  // namespace

std::span<const Family> families() {
    return table;
}

const Family* find_family(std::string_view name) {
    const auto* const found = std::ranges::find(table, name, &Family::name);
    return found == table.end() ? nullptr : found;
}

}  // namespace ricochet
