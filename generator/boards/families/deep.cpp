// Walls on every third diagonal leave staircases on which each move covers one cell. Opening the
// walls at alternate ends joins the staircases into one route. Costs a climb.

#include <algorithm>
#include <utility>

#include "generator/boards/drafts/climb.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

/// Diagonal number `wall` holds the cells whose row and column add up to it.
void build_wall(Draft& draft, int wall, bool open_at_top) {
    const int top = std::max(0, wall - (draft.size.columns - 1));
    const int bottom = std::min(wall, draft.size.rows - 1);
    for (int row = top; row <= bottom; ++row) draft.set({row, wall - row}, obstacle_cell);

    const int row = open_at_top ? top : bottom;
    const Position door{row, wall - row};
    draft.set(door, open_cell);
    // Along the top and left borders the robot would slide past the next staircase.
    if (open_at_top && door.row == 0) draft.set({0, wall + 2}, obstacle_cell);
    if (!open_at_top && door.column == 0) draft.set({wall + 2, 0}, obstacle_cell);
}

Draft staircases(Size size, int first_wall, bool open_at_top) {
    Draft draft = empty_draft(size);
    for (int wall = first_wall; wall < size.rows + size.columns - 1; wall += 3) {
        build_wall(draft, wall, open_at_top);
        open_at_top = !open_at_top;
    }
    return draft;
}

}  // namespace

Board generate_deep(Size size, std::uint64_t seed, std::uint64_t index) {
    Random random(seed, index);
    const int first_wall = random.between(1, 3);
    Draft draft = staircases(size, first_wall, random.one_in(2));
    climb(draft, depth, random);
    return turned(with_farthest_goal(std::move(draft)), size, random);
}

}  // namespace ricochet
