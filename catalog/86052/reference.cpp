// Follows each unused pair of a cell and a direction until it comes round. O(cells log cells).

#include <algorithm>
#include <array>
#include <string>
#include <vector>

std::vector<int> solution(const std::vector<std::string>& grid) {
    // Clockwise from upwards.
    constexpr std::array row_steps{-1, 0, 1, 0};
    constexpr std::array column_steps{0, 1, 0, -1};
    const int rows = static_cast<int>(grid.size());
    const int columns = static_cast<int>(grid[0].size());
    std::vector<bool> used(4 * grid.size() * grid[0].size());
    std::vector<int> lengths;
    for (int start = 0; start < std::ssize(used); ++start) {
        int length = 0;
        for (int state = start; !used[state]; ++length) {
            used[state] = true;
            int direction = state % 4;
            const int row = (state / 4 / columns + row_steps[direction] + rows) % rows;
            const int column = (state / 4 % columns + column_steps[direction] + columns) % columns;
            if (grid[row][column] == 'R') direction += 1;
            if (grid[row][column] == 'L') direction += 3;
            state = 4 * (row * columns + column) + direction % 4;
        }
        if (length > 0) lengths.push_back(length);
    }
    std::ranges::sort(lengths);
    return lengths;
}
