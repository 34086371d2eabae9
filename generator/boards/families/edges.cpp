// The extremes of density, with R and G in corners, on borders, side by side or in line, and
// slides of the board's full length. Costs at most one search.

#include <array>
#include <utility>
#include <vector>

#include "generator/boards/drafts/stops.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

/// Mostly at or next to an end of a side.
int extreme_coordinate(int side, Random& random) {
    const int anywhere = random.below(side);
    return random.pick(std::array{0, 0, side - 1, side - 1, side - 1, 1, side - 2, anywhere});
}

Position extreme_cell(Size size, Random& random) {
    const int row = extreme_coordinate(size.rows, random);
    return {row, extreme_coordinate(size.columns, random)};
}

void clear_lines_through(Draft& draft, Position cell) {
    for (int row = 0; row < draft.size.rows; ++row) draft.set({row, cell.column}, open_cell);
    for (int column = 0; column < draft.size.columns; ++column) {
        draft.set({cell.row, column}, open_cell);
    }
}

Position on_a_border(const Draft& draft, Random& random) {
    return extreme_cell(draft.size, random);
}

Position beside_start(const Draft& draft, Random& random) {
    return stepped(draft.start, random.pick(directions));
}

Position in_line_with_start(const Draft& draft, Random& random) {
    const Position other = extreme_cell(draft.size, random);
    return random.one_in(2) ? Position{draft.start.row, other.column}
                            : Position{other.row, draft.start.column};
}

Position on_a_border_stop(const Draft& draft, Random& random) {
    const Direction outwards = random.pick(directions);
    Position farthest = draft.start;
    for (const Stop& stop : find_stops(draft)) {
        if (!draft.contains(stepped(stop.position, outwards))) farthest = stop.position;
    }
    return farthest;
}

constexpr std::array densities{0, 0, 2, 10, 20, 30, 90, 100};
constexpr std::array goal_choices{on_a_border, beside_start, in_line_with_start, on_a_border_stop};

}  // namespace

Board generate_edges(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    const int percent = random.pick(densities);
    Draft draft = scattered(size, percent, random);
    draft.move_start(extreme_cell(size, random));
    if (random.one_in(2)) clear_lines_through(draft, draft.start);
    if (random.one_in(3)) clear_lines_through(draft, extreme_cell(size, random));

    Position goal = draft.start;
    while (goal == draft.start || !draft.contains(goal)) {
        const auto choose = random.pick(goal_choices);
        goal = choose(draft, random);
    }
    return with_goal(std::move(draft), goal);
}

}  // namespace ricochet
