#include "solutions/distance_bfs.h"

#include <queue>
#include <vector>

#include "solutions/slide.h"
#include "solutions/variants.h"

namespace ricochet {

int solve_distance_bfs(const Board& board) {
    struct Visit {
        Position stop;
        int moves;
    };
    const Position start = board.find(start_cell);
    const Position goal = board.find(goal_cell);
    std::vector<char> seen(board.size().cells());
    std::queue<Visit> queue;
    seen[start.row * board.columns() + start.column] = 1;
    queue.push({start, 0});

    while (!queue.empty()) {
        const auto [from, moves] = queue.front();
        queue.pop();
        for (const Direction direction : directions) {
            const Position stop = slide(board, from, direction);
            if (stop == goal) return moves + 1;
            const int index = stop.row * board.columns() + stop.column;
            if (seen[index]) continue;
            seen[index] = 1;
            queue.push({stop, moves + 1});
        }
    }
    return unreachable;
}

}  // namespace ricochet
