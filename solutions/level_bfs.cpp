#include "solutions/level_bfs.h"

#include <queue>
#include <vector>

#include "solutions/slide.h"
#include "solutions/variants.h"

namespace ricochet {

int solve_level_bfs(const Board& board) {
    const Position start = board.find(start_cell);
    const Position goal = board.find(goal_cell);
    std::vector<char> seen(board.size().cells());
    std::queue<Position> queue;
    seen[start.row * board.columns() + start.column] = 1;
    queue.push(start);

    for (int moves = 1; !queue.empty(); ++moves) {
        for (std::size_t left = queue.size(); left > 0; --left) {
            const Position from = queue.front();
            queue.pop();
            for (const Direction direction : directions) {
                const Position stop = slide(board, from, direction);
                if (stop == goal) return moves;
                const int index = stop.row * board.columns() + stop.column;
                if (seen[index]) continue;
                seen[index] = 1;
                queue.push(stop);
            }
        }
    }
    return unreachable;
}

}  // namespace ricochet
