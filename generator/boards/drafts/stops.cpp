#include "generator/boards/drafts/stops.h"

#include <algorithm>
#include <utility>

#include "solutions/slide.h"

namespace ricochet {
namespace {

/// How many cells the robot covers.
int slide_length(const Draft& draft, Position from, Direction direction) {
    const int down = direction.rows > 0 ? draft.size.rows - 1 - from.row : from.row;
    const int across = direction.columns > 0 ? draft.size.columns - 1 - from.column : from.column;
    const int room = direction.rows != 0 ? down : across;
    const int stride = draft.index({direction.rows, direction.columns});
    const char* const cell = &draft.cells[draft.index(from)];
    int length = 0;
    while (length < room && cell[(length + 1) * stride] != obstacle_cell) ++length;
    return length;
}

}  // namespace

std::vector<Stop> find_stops(const Draft& draft) {
    constexpr int unseen = -1;
    std::vector<int> stop_at(draft.size.cells(), unseen);
    std::vector<Stop> stops;
    stops.reserve(draft.size.cells());
    stops.push_back({.position = draft.start, .routes = 1});
    stop_at[draft.index(draft.start)] = 0;

    for (std::size_t head = 0; head < stops.size(); ++head) {
        stops[head].waiting = static_cast<int>(stops.size() - head);
        const Stop from = stops[head];
        for (const Direction direction : directions) {
            const int length = slide_length(draft, from.position, direction);
            if (length == 0) continue;
            stops[head].cell_steps += length;
            const Position end = stepped(from.position, direction, length);
            int& known = stop_at[draft.index(end)];
            if (known == unseen) {
                known = static_cast<int>(stops.size());
                stops.push_back({.position = end, .moves = from.moves + 1});
            }
            Stop& to = stops[known];
            if (to.moves > from.moves) to.routes = std::min(to.routes + from.routes, max_routes);
        }
    }
    return stops;
}

std::span<const Stop> longest_queue_of(std::span<const Stop> stops) {
    const auto front = std::ranges::max_element(stops.subspan(1), {}, &Stop::waiting);
    return {front, front + front->waiting};
}

std::vector<int> first_touches(const Draft& draft, const std::vector<Stop>& stops) {
    std::vector<int> touches(draft.size.cells(), -1);
    for (const Stop& stop : stops) {
        for (const Direction direction : directions) {
            for (int step = slide_length(draft, stop.position, direction); step > 0; --step) {
                int& touch = touches[draft.index(stepped(stop.position, direction, step))];
                if (touch < 0) touch = stop.moves + 1;
            }
        }
    }
    return touches;
}

Explored roomy_draft(Size size, Random& random) {
    // The demand falls with each attempt, as a narrow board has few stops at any density.
    for (int enough = (size.rows + size.columns) / 2;; enough = std::max(2, enough * 3 / 4)) {
        const int percent = random.between(4, 40);
        Draft draft = scattered(size, percent, random);
        std::vector<Stop> stops = find_stops(draft);
        if (std::ssize(stops) >= enough) return {std::move(draft), std::move(stops)};
    }
}

Board with_farthest_goal(Draft draft) {
    Position goal = find_stops(draft).back().position;
    if (goal == draft.start) goal.column += goal.column == 0 ? 1 : -1;
    return with_goal(std::move(draft), goal);
}

}  // namespace ricochet
