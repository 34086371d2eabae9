// Floods each island from a stack, adding up its food and turning it into sea.
// O(cells + islands log islands).

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr char sea = 'X';

int flood(std::vector<std::string>& map, int start_row, int start_column) {
    const int rows = static_cast<int>(map.size());
    const int columns = static_cast<int>(map[0].size());
    int food = 0;
    std::vector<std::pair<int, int>> pending{{start_row, start_column}};
    while (!pending.empty()) {
        const auto [row, column] = pending.back();
        pending.pop_back();
        if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
        if (map[row][column] == sea) continue;
        food += map[row][column] - '0';
        map[row][column] = sea;
        pending.emplace_back(row - 1, column);
        pending.emplace_back(row + 1, column);
        pending.emplace_back(row, column - 1);
        pending.emplace_back(row, column + 1);
    }
    return food;
}

}  // namespace

std::vector<int> solution(std::vector<std::string> map) {
    std::vector<int> days;
    for (int row = 0; row < std::ssize(map); ++row) {
        for (int column = 0; column < std::ssize(map[row]); ++column) {
            if (map[row][column] != sea) days.push_back(flood(map, row, column));
        }
    }
    if (days.empty()) return {-1};
    std::ranges::sort(days);
    return days;
}
