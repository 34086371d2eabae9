#include "generator/boards/families.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "board/write.h"
#include "generator/boards/drafts/scores.h"
#include "solutions/variants.h"
#include "tests/generator/boards/digest.h"

namespace ricochet {
namespace {

constexpr Size largest{max_side, max_side};

std::vector<Board> sample(std::string_view family, Size size, std::uint64_t count) {
    std::vector<Board> boards;
    boards.reserve(count);
    for (std::uint64_t i = 0; i < count; ++i) {
        boards.push_back(find_family(family)->generate(size, i % 3, i));
    }
    return boards;
}

std::vector<Stop> stops_of(const Board& board) {
    return find_stops(draft_of(board));
}

TEST(Families, AreFoundByName) {
    for (const Family& family : families()) EXPECT_EQ(find_family(family.name), &family);
    EXPECT_EQ(find_family("Deep"), nullptr);
}

TEST(Families, NeverChangeTheirBoards) {
    const std::map<std::string_view, std::uint64_t> released{
        {"deep", 0x18e27ff075df3586},        {"edges", 0x8d47ad4b62ada262},
        {"exhaustive", 0x539a5478a9d8b606},  {"far", 0x4f1bad8d922372b2},
        {"long-slides", 0x1f1aafe1ee1c8b16}, {"many-routes", 0x455ff08711e976a4},
        {"many-stops", 0xc501df6c67598b3e},  {"near-miss", 0xbcb5d81183fbd7d0},
        {"reachable", 0xc5c654f6b27dff64},   {"uniform", 0xa891a35db4964d72},
        {"wide-levels", 0x23cedf8fa9dc261c}, {"long-queues", 0x971387c240a72f16},
    };
    std::map<std::string_view, std::uint64_t> digests;
    for (const Family& family : families()) {
        Digest digest;
        for (const Size size : {Size{3, 3}, {7, 5}, {4, 90}, {19, 20}, {41, 30}, largest}) {
            for (const Board& board : sample(family.name, size, 5)) digest.add(write_board(board));
        }
        digests[family.name] = digest.value;
    }
    EXPECT_EQ(digests, released);
}

TEST(Families, WorkAtEverySizeAndSeed) {
    constexpr std::array sides{3, 4, 5, 6, 7, 10, 13, 24, 25, 100};
    Random random(1, 0);
    for (const Family& family : families()) {
        for (const int rows : sides) {
            for (const int columns : sides) {
                const std::uint64_t seed = random.next();
                const Size size{rows, columns};
                ASSERT_EQ(family.generate(size, seed, ~seed).size(), size) << family.name;
            }
        }
    }
}

TEST(Families, VaryWithTheSeedAndTheIndex) {
    for (const Family& family : families()) {
        for (const Size size : {Size{12, 15}, largest}) {
            std::set<std::string> by_seed;
            std::set<std::string> by_index;
            for (std::uint64_t number = 0; number < 10; ++number) {
                by_seed.emplace(family.generate(size, number, 0).cells());
                by_index.emplace(family.generate(size, 0, number).cells());
            }
            EXPECT_GE(by_seed.size(), family.name == "exhaustive" ? 1 : 9) << family.name;
            EXPECT_GE(by_index.size(), 9) << family.name;
        }
    }
}

TEST(Families, ThatPutTheGoalOnAStopNeverGiveMinusOne) {
    for (const char* const family : {"far", "reachable", "deep", "many-routes", "long-slides",
                                     "many-stops", "wide-levels", "long-queues"}) {
        for (const Size size : {Size{3, 3}, {4, 3}, {3, 9}, {6, 6}}) {
            for (const Board& board : sample(family, size, 200)) {
                ASSERT_GT(solve(board), 0) << family << '\n' << write_board(board);
            }
        }
    }
}

TEST(Far, PutsTheGoalOnTheFarthestStop) {
    for (const Board& board : sample("far", {15, 20}, 100)) {
        EXPECT_EQ(solve(board), depth(stops_of(board)));
    }
}

TEST(NearMiss, SlidesOverTheGoalOrWallsItIn) {
    int never_stopped = 0;
    int stopped_later = 0;
    int untouched = 0;
    for (const Board& board : sample("near-miss", {15, 20}, 100)) {
        const Draft draft = draft_of(board);
        const int touch = first_touches(draft, stops_of(board))[draft.index(board.find(goal_cell))];
        never_stopped += touch > 0 && solve(board) == unreachable;
        stopped_later += touch < solve(board);
        untouched += touch < 0;
    }
    EXPECT_GE(std::min({never_stopped, stopped_later, untouched}), 20);
    EXPECT_GE(never_stopped + stopped_later + untouched, 98);
}

TEST(Edges, ReachEveryCornerAndBothExtremesOfDensity) {
    std::set<std::size_t> starts;
    std::set<std::size_t> goals;
    std::set<std::ptrdiff_t> obstacles;
    for (const Board& board : sample("edges", {3, 100}, 300)) {
        starts.insert(board.cells().find(start_cell));
        if (solve(board) != unreachable) goals.insert(board.cells().find(goal_cell));
        obstacles.insert(std::ranges::count(board.cells(), obstacle_cell));
    }
    for (const std::size_t corner : {0, 99, 200, 299}) {
        EXPECT_TRUE(starts.contains(corner) && goals.contains(corner)) << corner;
    }
    EXPECT_TRUE(obstacles.contains(0) && obstacles.contains(298));
}

TEST(Deep, Takes6467MovesOnTheLargestBoard) {
    for (const Board& board : sample("deep", largest, 40)) EXPECT_GE(solve(board), 6'467);
}

TEST(Deep, TakesOverHalfAMoveACellOnSidesFrom40) {
    // The construction repeats every six lines, and loses most at the borders of small boards.
    constexpr std::array sides{40, 41, 42, 43, 44, 45, 100};
    for (const int rows : sides) {
        for (const int columns : sides) {
            for (const Board& board : sample("deep", {rows, columns}, 14)) {
                ASSERT_GE(100 * solve(board), 55 * rows * columns) << write_board(board);
            }
        }
    }
}

TEST(ManyRoutes, LeadToTheGoal) {
    const std::vector<std::pair<Size, double>> fewest{
        {{14, 14}, 1e4}, {{18, 20}, 9e6}, {{24, 24}, 4e11}, {{100, 4}, 1e11}, {largest, 1e18}};
    for (const auto& [size, routes] : fewest) {
        for (const Board& board : sample("many-routes", size, 20)) {
            const std::vector<Stop> stops = stops_of(board);
            const auto goal = std::ranges::find(stops, board.find(goal_cell), &Stop::position);
            ASSERT_NE(goal, stops.end());
            EXPECT_GE(goal->routes, routes) << to_string(size);
        }
    }
}

TEST(LongSlides, Cost250000CellStepsBeforeASearchCanSeeTheGoal) {
    for (const Board& board : sample("long-slides", largest, 40)) {
        const std::vector<Stop> stops = stops_of(board);
        const auto last_level = std::ranges::find(stops, solve(board) - 1, &Stop::moves);
        EXPECT_GE(cell_steps({stops.begin(), last_level}), 250'000);
    }
}

TEST(ManyStops, CoverNearlyFourCellsInFive) {
    for (const Board& board : sample("many-stops", largest, 20)) {
        EXPECT_GE(stop_count(stops_of(board)), 7'900);
    }
}

TEST(WideLevels, HoldOverAThousandStops) {
    for (const Board& board : sample("wide-levels", largest, 10)) {
        EXPECT_GE(widest_level(stops_of(board)), 1'315);
    }
}

TEST(LongQueues, HoldAQuarterOfASmallBoard) {
    const std::vector<std::pair<Size, int>> shortest{{{5, 5}, 10}, {{7, 5}, 12}, {{7, 7}, 15},
                                                     {{8, 8}, 19}, {{9, 9}, 22}, {{12, 12}, 38}};
    for (const auto& [size, length] : shortest) {
        for (const Board& board : sample("long-queues", size, 20)) {
            EXPECT_GE(longest_queue(stops_of(board)), length) << to_string(size);
        }
    }
}

}  // namespace
}  // namespace ricochet
