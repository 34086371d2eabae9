#include "board/board.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "board/transform.h"
#include "board/write.h"

namespace ricochet {
namespace {

const Board three_by_four({3, 4}, "...RD.G..D..");

TEST(Board, RefusesCellsThatAreNoBoard) {
    EXPECT_THROW(Board({2, 3}, "R....G"), InvalidBoard);
    EXPECT_THROW(Board({3, 101}, "RG" + std::string(301, '.')), InvalidBoard);
    for (const char* cells : {"R......G", "R...x...G", "R........", "R...R...G"}) {
        EXPECT_THROW(Board({3, 3}, cells), InvalidBoard) << cells;
    }
    EXPECT_THROW(Board::from_rows(std::vector<std::string>{"R..", "..", "...G"}), InvalidBoard);
}

TEST(Board, FindsTheStartAndTheGoal) {
    EXPECT_EQ(three_by_four.find(start_cell), (Position{0, 3}));
    EXPECT_EQ(three_by_four.find(goal_cell), (Position{1, 2}));
}

TEST(Board, IsWrittenAfterItsSize) {
    EXPECT_EQ(write_board(three_by_four), "3 4\n...R\nD.G.\n.D..\n");
}

TEST(Board, IsTransposedMirroredAndFlipped) {
    EXPECT_EQ(write_board(transposed(three_by_four)), "4 3\n.D.\n..D\n.G.\nR..\n");
    EXPECT_EQ(write_board(mirrored(three_by_four)), "3 4\nR...\n.G.D\n..D.\n");
    EXPECT_EQ(write_board(flipped(three_by_four)), "3 4\n.D..\nD.G.\n...R\n");
}

TEST(ParseSize, TakesOnlyTheSizesOfBoards) {
    EXPECT_EQ(parse_size("3x100"), (Size{3, 100}));
    for (const char* text : {"", "7", "7x", "2x9", "7x101", "-7x9", "7x9x3", "99999999999x9"}) {
        EXPECT_THROW(parse_size(text), InvalidBoard) << text;
    }
}

}  // namespace
}  // namespace ricochet
