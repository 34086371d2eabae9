#include "generator/boards/hints/hints.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "generator/boards/families.h"
#include "solutions/variants.h"

// The mutants try each hint on real submissions. These are the cases that they cannot stage.
namespace ricochet {
namespace {

using testing::HasSubstr;
using Solver = int (*)(const Board&);

/// The hint for a solver that may run `budget` more boards.
std::string hint(Solver solver, const Board& board, std::size_t budget = 1'000) {
    return hint_for(board, {solver(board)}, [&](std::span<const Board> boards) {
        std::vector<Observation> seen;
        for (const Board& probe : boards.first(std::min(budget, boards.size()))) {
            seen.push_back({solver(probe)});
            --budget;
        }
        return seen;
    });
}

int capped_at_50(const Board& board) {
    return solve(board) > 50 ? unreachable : solve(board);
}

Board deep_board() {
    return find_family("deep")->generate({20, 20}, 1, 0);
}

TEST(Hints, FindTheCapOfAnUnshrunkFailure) {
    EXPECT_THAT(hint(capped_at_50, deep_board()), HasSubstr("up to 50 moves and fails at 51"));
}

TEST(Hints, AreWithheldWhenTheBudgetEndsTheExperiment) {
    for (std::size_t budget = 0; budget < 12; ++budget) {
        EXPECT_EQ(hint(capped_at_50, deep_board(), budget), "") << budget;
    }
}

TEST(Hints, AreWithheldWhenOnlyTheFailingBoardFits) {
    // The answer of a solver that stops on G in passing, but on this board alone.
    const Solver solver = [](const Board& board) {
        return board.cells() == "RG......." ? 1 : solve(board);
    };
    EXPECT_EQ(hint(solver, {{3, 3}, "RG......."}), "");
}

TEST(Hints, DoNotBlameTheShapeForALimitOnOneSide) {
    const Solver solver = [](const Board& board) {
        return board.columns() > 10 ? 0 : solve(board);
    };
    EXPECT_EQ(hint(solver, find_family("far")->generate({3, 11}, 1, 0)), "");
}

}  // namespace
}  // namespace ricochet
