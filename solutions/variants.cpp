#include "solutions/variants.h"

#include <array>

#include "solutions/bitboard.h"
#include "solutions/distance_bfs.h"
#include "solutions/level_bfs.h"
#include "solutions/slide_table.h"

namespace ricochet {

std::span<const Variant> variants() {
    static constexpr std::array table{
        Variant{"level-bfs", "a queue drained one level at a time, sliding cell by cell",
                "O(nm(n + m))", solve_level_bfs},
        Variant{"distance-bfs", "the queue carries each stop's distance, sliding cell by cell",
                "O(nm(n + m))", solve_distance_bfs},
        Variant{"slide-table", "the four stops of every cell, precomputed in linear sweeps",
                "O(nm)", solve_slide_table},
        Variant{"bitboard", "rows and columns as bit masks, searched from both ends by bit scans",
                "O(nm)", solve_bitboard},
    };
    return table;
}

int solve(const Board& board) {
    return solve_bitboard(board);
}

}  // namespace ricochet
