#include "generator/boards/fixed_boards.h"

#include <array>
#include <string_view>

#include "generator/boards/drafts/stops.h"

namespace ricochet {

Board full_row_board() {
    constexpr auto tile = std::to_array<std::string_view>({
        "DD....",  //
        "..DDD.",  //
        "....D.",  //
        ".D....",  //
        ".D.DD.",  //
        "......",  //
        "D.D..D",  //
        "..D...",  //
        ".....D",  //
        "...D.D",  //
        ".D....",  //
    });
    Draft full_row = tiled({tile.size(), max_side}, tile);
    full_row.move_start({5, 0});
    full_row.set({0, 0}, obstacle_cell);
    Position last;
    for (const Stop& stop : find_stops(full_row)) {
        if (stop.position.row == full_row.start.row) last = stop.position;
    }
    return with_goal(full_row, last);
}

Board few_obstacles_board() {
    const Draft sparse{{12, 12},
                       ".....D......"
                       ".D.........."
                       "......D....."
                       ".........D.."
                       "..D........."
                       "............"
                       "...........D"
                       "........D..."
                       "...D........"
                       "D..........D"
                       ".....D.D...."
                       "......D.....",
                       {11, 5}};
    return with_farthest_goal(sparse);
}

}  // namespace ricochet
