#include "solutions/route.h"

#include <algorithm>

#include "solutions/slide.h"

namespace ricochet {
namespace {

struct Visit {
    Position stop;
    int previous;
};

/// The stops in breadth-first order. The goal is the last of them, if it can be reached.
std::vector<Visit> visit_stops(const Board& board) {
    std::vector<Visit> visits;
    std::vector<bool> seen(board.size().cells());
    const auto visit = [&](Position stop, int previous) {
        const int index = stop.row * board.columns() + stop.column;
        if (!seen[index]) visits.push_back({stop, previous});
        seen[index] = true;
    };

    visit(board.find(start_cell), -1);
    for (int head = 0; head < std::ssize(visits); ++head) {
        for (const Direction direction : directions) {
            visit(slide(board, visits[head].stop, direction), head);
            if (board.at(visits.back().stop) == goal_cell) return visits;
        }
    }
    return visits;
}

}  // namespace

std::vector<Position> shortest_route(const Board& board) {
    const std::vector<Visit> visits = visit_stops(board);
    if (board.at(visits.back().stop) != goal_cell) return {};
    std::vector<Position> route;
    for (auto at = std::ssize(visits) - 1; at >= 0; at = visits[at].previous) {
        route.push_back(visits[at].stop);
    }
    std::ranges::reverse(route);
    return route;
}

std::vector<Position> stops_without_goal(const Board& board) {
    const std::vector<Visit> visits = visit_stops(board);
    if (board.at(visits.back().stop) == goal_cell) return {};
    std::vector<Position> stops(visits.size());
    std::ranges::transform(visits, stops.begin(), &Visit::stop);
    return stops;
}

}  // namespace ricochet
