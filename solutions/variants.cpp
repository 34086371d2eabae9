#include "solutions/variants.h"

#include <array>

#include "solutions/level_bfs.h"

namespace ricochet {

std::span<const Variant> variants() {
    static constexpr std::array table{
        Variant{"level-bfs", "a queue drained one level at a time, sliding cell by cell",
                "O(nm(n + m))", solve_level_bfs},
    };
    return table;
}

int solve(const Board& board) {
    return solve_level_bfs(board);
}

}  // namespace ricochet
