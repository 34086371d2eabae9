#include "board/compact.h"

#include <gtest/gtest.h>

namespace ricochet {
namespace {

TEST(Compact, RunsOfOpenCellsBecomeNumbersAndBack) {
    const Board board({3, 12},
                      "............"
                      ".RDD........"
                      "...........G");
    EXPECT_EQ(write_compact(board), "12-1RDD8-11G");
    EXPECT_EQ(read_compact("12-1RDD8-11G"), board);
}

TEST(Compact, AnythingButAValidBoardIsNothing) {
    for (const char* word :
         {"", "sample-1", "3-1R1-2G-", "3-1R1-3", "3-1R1-3G", "R99999999999-3-2G"}) {
        EXPECT_FALSE(read_compact(word)) << word;
    }
}

}  // namespace
}  // namespace ricochet
