#include "generator/boards/smaller.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <tuple>

#include "board/write.h"
#include "generator/boards/recipe.h"
#include "solutions/variants.h"

namespace ricochet {
namespace {

auto complexity(const Board& board) {
    return std::tuple(board.size().cells(), std::ranges::count(board.cells(), obstacle_cell),
                      solve(board), board.cells().find(start_cell) + board.cells().find(goal_cell));
}

std::vector<Board> candidates(const Board& board) {
    std::vector<Board> boards;
    for (std::uint64_t edit = 0; edit < smaller_board_count(board); ++edit) {
        if (auto smaller = smaller_board(board, edit)) boards.push_back(std::move(*smaller));
    }
    return boards;
}

bool offers(const Board& board, const Board& smaller) {
    return std::ranges::count(candidates(board), smaller) > 0;
}

Board shrunk(Board board, bool (*fails)(const Board&)) {
    for (std::uint64_t edit = 0; edit < smaller_board_count(board);) {
        const std::optional<Board> smaller = smaller_board(board, edit++);
        if (!smaller || !fails(*smaller)) continue;
        board = *smaller;
        edit = 0;
    }
    return board;
}

TEST(Smaller, BoardsAreStrictlySimpler) {
    for (std::uint64_t position = 0; position < 600; ++position) {
        const Board board = mixed_recipe({}, position).board();
        for (const Board& smaller : candidates(board)) {
            ASSERT_LT(complexity(smaller), complexity(board)) << write_board(board);
        }
        ASSERT_FALSE(smaller_board(board, smaller_board_count(board)));
    }
}

TEST(Smaller, RemovesALineThatHoldsTheStartOrTheGoal) {
    EXPECT_TRUE(offers({{4, 3}, "R..D.D.....G"}, {{3, 3}, "R.D.....G"}));
    EXPECT_TRUE(offers({{3, 4}, "R.D......D.G"}, {{3, 3}, "R.D....DG"}));
}

TEST(Smaller, MovesTheStartAndTheGoalAlongTheRoute) {
    const Board board({3, 3}, "G..D....R");
    EXPECT_TRUE(offers(board, {{3, 3}, "G.RD....."}));
    EXPECT_TRUE(offers(board, {{3, 3}, "..GD....R"}));
}

TEST(Smaller, LeadsFromAnyBoardToAnEmptySmallestOne) {
    const Board large = find_family("uniform")->generate({100, 100}, 1, 0);
    const Board board = shrunk(large, [](const Board& /*board*/) { return true; });
    EXPECT_EQ(board.size(), (Size{3, 3}));
    EXPECT_EQ(std::ranges::count(board.cells(), obstacle_cell), 0);
}

TEST(Smaller, LeadsFromADeepBoardToOneJustOverACap) {
    const Board deep = find_family("deep")->generate({40, 40}, 1, 0);
    const Board board = shrunk(deep, [](const Board& smaller) { return solve(smaller) > 100; });
    EXPECT_EQ(solve(board), 101);
    EXPECT_LT(board.size().cells(), 400);
}

}  // namespace
}  // namespace ricochet
