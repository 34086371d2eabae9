#include "generator/boards/drafts/stops.h"

#include <gtest/gtest.h>

#include "generator/boards/drafts/scores.h"
#include "solutions/level_bfs.h"

namespace ricochet {
namespace {

/// Follows every sequence of `moves` moves.
// NOLINTNEXTLINE(misc-no-recursion): plainly right, and at most six deep
std::int64_t routes_by_brute_force(const Board& board, Position from, int moves) {
    if (moves == 0) return board.at(from) == goal_cell;
    std::int64_t routes = 0;
    for (const Direction direction : directions) {
        routes += routes_by_brute_force(board, slide(board, from, direction), moves - 1);
    }
    return routes;
}

TEST(Stops, HaveTheMovesAndRoutesOfANaiveSearch) {
    for (std::uint64_t index = 0; index < 200; ++index) {
        Random random(1, index);
        const auto [draft, stops] = roomy_draft({6, 7}, random);
        for (const Stop& stop : std::span(stops).subspan(1)) {
            const Board board = with_goal(draft, stop.position);
            ASSERT_EQ(stop.moves, solve_level_bfs(board));
            if (stop.moves > 6) continue;
            ASSERT_EQ(stop.routes, routes_by_brute_force(board, draft.start, stop.moves));
        }
    }
}

TEST(Stops, OfAnEmptyBoardAreItsCorners) {
    const Draft draft = empty_draft({3, 4});
    const std::vector<Stop> stops = find_stops(draft);
    EXPECT_EQ(stop_count(stops), 4);
    EXPECT_EQ(depth(stops), 2);
    EXPECT_EQ(most_routes(stops), 2);
    EXPECT_EQ(widest_level(stops), 2);
    EXPECT_EQ(cell_steps(stops), 4 * (2 + 3));
    EXPECT_EQ(first_touches(draft, stops), (std::vector{2, 1, 1, 1, 1, -1, -1, 2, 1, 2, 2, 2}));
}

TEST(FarthestGoal, GoesBesideAWalledInStart) {
    const Board board({3, 3}, "RD.D....G");
    EXPECT_EQ(with_farthest_goal(draft_of(board)).cells(), "RG.D.....");
}

}  // namespace
}  // namespace ricochet
