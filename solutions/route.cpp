#include "solutions/route.h"

#include <algorithm>

#include "solutions/slide.h"

namespace ricochet {

std::vector<Position> shortest_route(const Board& board) {
    struct Visit {
        Position stop;
        int previous;
    };
    std::vector<Visit> visits;
    std::vector<bool> seen(board.size().cells());
    const auto visit = [&](Position stop, int previous) {
        const int index = stop.row * board.columns() + stop.column;
        if (!seen[index]) visits.push_back({stop, previous});
        seen[index] = true;
    };

    visit(board.find(start_cell), -1);
    int head = 0;
    for (; head < std::ssize(visits) && board.at(visits[head].stop) != goal_cell; ++head) {
        for (const Direction direction : directions) {
            visit(slide(board, visits[head].stop, direction), head);
        }
    }
    if (head == std::ssize(visits)) return {};

    std::vector<Position> route;
    for (int at = head; at >= 0; at = visits[at].previous) route.push_back(visits[at].stop);
    std::ranges::reverse(route);
    return route;
}

}  // namespace ricochet
