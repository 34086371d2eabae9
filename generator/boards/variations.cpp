#include "generator/boards/variations.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "generator/boards/drafts/stops.h"

namespace ricochet {
namespace {

int distance(Position a, Position b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

}  // namespace

Board with_goal_within(const Board& board, int moves) {
    const Draft draft = draft_of(board);
    const std::vector<Stop> stops = find_stops(draft);
    const auto beyond = std::ranges::upper_bound(stops, moves, {}, &Stop::moves);
    return with_goal(draft, std::prev(beyond)->position);
}

Board with_unreachable_goal(const Board& board) {
    const Draft draft = draft_of(board);
    const std::vector<Stop> stops = find_stops(draft);
    std::vector<int> touches = first_touches(draft, stops);
    for (const Stop& stop : stops) touches[draft.index(stop.position)] = -1;
    for (int index = 0; int& touch : touches) {
        if (!draft.has_blocker(draft.position(index++))) touch = -1;
    }
    const auto latest = std::ranges::max_element(touches) - touches.begin();
    return with_goal(draft, draft.position(static_cast<int>(latest)));
}

Board with_detour(const Board& board) {
    Draft draft = draft_of(board);
    const std::vector<Stop> stops = find_stops(draft);
    for (const Stop& stop : std::span(stops).first(stops.size() / 2)) {
        if (stop.position.row == 0 || stop.position.column == 0) draft.start = stop.position;
    }
    Position goal;
    for (const Stop& stop : find_stops(draft)) {
        if (distance(stop.position, draft.start) <= 6) goal = stop.position;
    }
    return with_goal(std::move(draft), goal);
}

Board with_way_back(const Board& board) {
    const Draft inner = draft_of(board);
    const auto moved = [](Position cell) { return Position{cell.row + 2, cell.column + 2}; };
    Draft draft = empty_draft({inner.size.rows + 4, inner.size.columns + 4});
    draft.move_start(moved(inner.start));
    for (int row = -1; row <= inner.size.rows; ++row) {
        for (int column = -1; column <= inner.size.columns; ++column) {
            if (inner.blocked({row, column})) draft.set(moved({row, column}), obstacle_cell);
        }
    }
    Position gap;
    for (const Stop& stop : find_stops(inner)) {
        for (const Direction direction : directions) {
            const Position beside = stepped(stop.position, direction);
            if (!inner.contains(beside)) gap = moved(beside);
        }
    }
    draft.set(gap, open_cell);
    const auto nearer_end = [](int at, int side) { return 2 * at < side ? 0 : side - 1; };
    const Position goal{nearer_end(draft.start.row, draft.size.rows),
                        nearer_end(draft.start.column, draft.size.columns)};
    return with_goal(std::move(draft), goal);
}

Board with_branching_end(const Board& board) {
    Draft draft = draft_of(board);
    Random random(0, 0);
    const Position end = board.find(goal_cell);
    for (int index = 0; index < draft.size.cells(); ++index) {
        const Position cell = draft.position(index);
        if (distance(cell, end) > 30) continue;
        draft.set(cell, random.one_in(6) ? obstacle_cell : open_cell);
    }
    return with_farthest_goal(std::move(draft));
}

}  // namespace ricochet
