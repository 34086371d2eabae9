#include "generator/boards/workloads.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "generator/boards/drafts/stops.h"
#include "solutions/level_bfs.h"
#include "solutions/variants.h"

namespace ricochet {
namespace {

TEST(Workloads, KeepTheirNames) {
    EXPECT_EQ(std::vector<std::string>(workload_names().begin(), workload_names().end()),
              (std::vector<std::string>{"empty", "uniform-2", "uniform-5", "uniform-10",
                                        "uniform-20", "uniform-35", "uniform-50", "far-2", "far-5",
                                        "far-10", "far-20", "far-35", "far-50", "deep",
                                        "long-slides", "connected-35", "connected-50"}));
}

TEST(Workloads, Have64DifferentLargestBoardsOnWhichTheVariantsAgree) {
    for (const std::string_view name : workload_names()) {
        SCOPED_TRACE(name);
        std::set<std::string> different;
        for (const Board& board : workload_boards(name)) {
            different.emplace(board.cells());
            EXPECT_EQ(board.size(), (Size{100, 100}));
            const int answer = solve_level_bfs(board);
            for (const Variant& variant : variants()) EXPECT_EQ(variant.solve(board), answer);
        }
        EXPECT_EQ(different.size(), 64);
    }
}

TEST(Workloads, PerturbedDeepBoardsStayDeep) {
    for (const Board& board : workload_boards("deep")) EXPECT_GT(solve(board), 6000);
}

TEST(Workloads, ConnectedBoardsAreDenseAndLetTheRobotReach500Stops) {
    for (const int percent : {35, 50}) {
        for (const Board& board : workload_boards("connected-" + std::to_string(percent))) {
            EXPECT_GE(find_stops(draft_of(board)).size(), 500);
            EXPECT_NEAR(std::ranges::count(board.cells(), obstacle_cell) / 100.0, percent, 1.5);
        }
    }
}

TEST(Workloads, HaveTheDensityInTheirName) {
    for (const int percent : {2, 5, 10, 20, 35, 50}) {
        for (const std::string kind : {"uniform-", "far-"}) {
            std::ptrdiff_t obstacles = 0;
            for (const Board& board : workload_boards(kind + std::to_string(percent))) {
                obstacles += std::ranges::count(board.cells(), obstacle_cell);
            }
            EXPECT_NEAR(obstacles / 6400.0, percent, 0.4) << kind;
        }
    }
}

}  // namespace
}  // namespace ricochet
