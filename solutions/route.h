#pragma once

#include <vector>

#include "board/board.h"

namespace ricochet {

/// The start and every stop of one shortest route, so one more than the answer;
/// empty when there is none. Time O(nm(n + m)). Space O(nm).
std::vector<Position> shortest_route(const Board& board);

/// The start and every cell on which moves can end, on a board whose goal cannot be reached;
/// empty on any other. Time O(nm(n + m)). Space O(nm).
std::vector<Position> stops_without_goal(const Board& board);

}  // namespace ricochet
