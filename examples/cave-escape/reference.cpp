// Breadth-first search, which fills each cell with rock as it leaves it. O(cells).

#include <array>
#include <iterator>
#include <queue>
#include <vector>

using Cave = std::vector<std::vector<std::vector<char>>>;
using Visit = std::array<int, 4>;  // level, row, column, steps

Visit find_start(const Cave& cave) {
    for (int level = 0; level < std::ssize(cave); ++level) {
        for (int row = 0; row < std::ssize(cave[0]); ++row) {
            for (int column = 0; column < std::ssize(cave[0][0]); ++column) {
                if (cave[level][row][column] == 'S') return {level, row, column, 0};
            }
        }
    }
    return {};
}

int solution(Cave cave) {
    std::queue<Visit> pending;
    for (pending.push(find_start(cave)); !pending.empty(); pending.pop()) {
        const auto [level, row, column, steps] = pending.front();
        if (level < 0 || level >= std::ssize(cave)) continue;
        if (row < 0 || row >= std::ssize(cave[0])) continue;
        if (column < 0 || column >= std::ssize(cave[0][0])) continue;

        char& cell = cave[level][row][column];
        if (cell == 'E') return steps;
        if (cell == '#') continue;
        cell = '#';
        for (const int change : {-1, 1}) {
            pending.push({level + change, row, column, steps + 1});
            pending.push({level, row + change, column, steps + 1});
            pending.push({level, row, column + change, steps + 1});
        }
    }
    return -1;
}
