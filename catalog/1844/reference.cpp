// Breadth-first search from the top left corner, which walls up each cell as it is reached.
// O(cells).

#include <queue>
#include <vector>

namespace {

struct Visit {
    int row;
    int column;
    int cells_walked;
};

}  // namespace

int solution(std::vector<std::vector<int>> open) {
    const int rows = static_cast<int>(open.size());
    const int columns = static_cast<int>(open[0].size());
    std::queue<Visit> pending;
    const auto reach = [&](int row, int column, int cells_walked) {
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        if (open[row][column] == 0) return;
        open[row][column] = 0;
        pending.push({row, column, cells_walked});
    };

    reach(0, 0, 1);
    while (!pending.empty()) {
        const auto [row, column, walked] = pending.front();
        pending.pop();
        if (row == rows - 1 && column == columns - 1) return walked;
        reach(row - 1, column, walked + 1);
        reach(row + 1, column, walked + 1);
        reach(row, column - 1, walked + 1);
        reach(row, column + 1, walked + 1);
    }
    return -1;
}
