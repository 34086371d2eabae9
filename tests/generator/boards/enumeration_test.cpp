#include "generator/boards/enumeration.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "solutions/variants.h"

namespace ricochet {
namespace {

using Answers = std::map<int, int>;

Answers answers_of_every_board(Size size) {
    Answers answers;
    for (std::uint64_t index = 0; index < board_count(size); ++index) {
        ++answers[solve(nth_board(size, index))];
    }
    return answers;
}

TEST(Enumeration, CountsBoardsWhile64BitsCan) {
    EXPECT_EQ(board_count({3, 3}), 9'216);
    EXPECT_EQ(board_count({4, 3}), 135'168);
    EXPECT_EQ(board_count({4, 4}), 3'932'160);
    EXPECT_EQ(board_count({6, 9}), std::uint64_t{54 * 53} << 52);
    EXPECT_EQ(board_count({5, 11}), std::nullopt);
    EXPECT_EQ(board_count({100, 100}), std::nullopt);
}

TEST(Enumeration, GivesEachBoardOnceWithFewerObstaclesFirst) {
    std::set<std::string> seen;
    std::ptrdiff_t most = 0;
    for (std::uint64_t index = 0; index < 9'216; ++index) {
        const Board board = nth_board({3, 3}, index);
        ASSERT_TRUE(seen.emplace(board.cells()).second);
        const auto obstacles = std::ranges::count(board.cells(), obstacle_cell);
        ASSERT_GE(obstacles, most);
        most = obstacles;
    }
    EXPECT_EQ(nth_board({3, 3}, 9'216 + 5), nth_board({3, 3}, 5));
}

TEST(Enumeration, HasTheKnownAnswers) {
    EXPECT_EQ(answers_of_every_board({3, 3}),
              (Answers{{-1, 3716}, {1, 3072}, {2, 1760}, {3, 484}, {4, 160}, {5, 24}}));
    const Answers twelve_cells{{-1, 67196}, {1, 34816}, {2, 21696}, {3, 7552},
                               {4, 3008},   {5, 760},   {6, 128},   {7, 12}};
    EXPECT_EQ(answers_of_every_board({3, 4}), twelve_cells);
}

TEST(Enumeration, TakesAnyIndexAtAnySize) {
    constexpr std::uint64_t last = std::numeric_limits<std::uint64_t>::max();
    for (const Size size : {Size{6, 9}, {5, 11}, {8, 8}, {3, 100}, {100, 100}}) {
        EXPECT_NE(nth_board(size, last), nth_board(size, last - 1));
    }
    const Board full = nth_board({6, 9}, *board_count({6, 9}) - 1);
    EXPECT_EQ(std::ranges::count(full.cells(), obstacle_cell), 52);
}

}  // namespace
}  // namespace ricochet
