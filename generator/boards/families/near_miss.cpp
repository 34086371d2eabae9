// Random obstacles with G where the robot nearly stops. The index chooses how it misses; a
// board without such a place gets a walled-in G. Costs two or three searches.

#include <array>
#include <utility>
#include <vector>

#include "generator/boards/drafts/stops.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

constexpr int never = -1;

/// What the robot can do at one open cell.
struct Reach {
    int touch = never;  ///< the first move onto or over it
    int stop = never;   ///< the first move that ends on it
    bool has_blocker = false;
};

constexpr std::array<bool (*)(Reach), 5> misses{
    // Slid over, and never a stop.
    [](Reach cell) { return cell.touch != never && cell.stop == never; },
    // Slid over first, and a stop later.
    [](Reach cell) { return cell.touch < cell.stop; },
    // A blocker, but no approach.
    [](Reach cell) { return cell.has_blocker && cell.stop == never; },
    // Slid over long before it is a stop.
    [](Reach cell) { return cell.touch + 2 < cell.stop; },
    // No miss but the fallback: walled in.
    [](Reach /*cell*/) { return false; },
};

std::vector<Position> places(const Explored& explored, bool (*miss)(Reach)) {
    const auto& [draft, stops] = explored;
    const std::vector<int> touches = first_touches(draft, stops);
    std::vector<int> moves(draft.size.cells(), never);
    for (const Stop& stop : stops) moves[draft.index(stop.position)] = stop.moves;

    std::vector<Position> found;
    for (int index = 0; index < draft.size.cells(); ++index) {
        const Position cell = draft.position(index);
        if (draft.blocked(cell) || cell == draft.start) continue;
        if (miss({touches[index], moves[index], draft.has_blocker(cell)})) found.push_back(cell);
    }
    return found;
}

}  // namespace

Board generate_near_miss(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    Explored explored = roomy_draft(size, random);
    const std::vector<Position> goals = places(explored, misses[index % misses.size()]);
    if (!goals.empty()) return with_goal(std::move(explored.draft), random.pick(goals));

    const Position goal = explored.stops.back().position;
    for (const Direction side : directions) explored.draft.set(stepped(goal, side), obstacle_cell);
    return with_goal(std::move(explored.draft), goal);
}

}  // namespace ricochet
