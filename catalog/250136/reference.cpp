// Floods each pool, and credits it to the range of columns that it spans. O(cells).

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace {

using Cell = std::pair<int, int>;

std::vector<Cell> drain(std::vector<std::vector<int>>& land, int first_row, int first_column) {
    std::vector<Cell> pool;
    const auto take = [&](int row, int column) {
        if (row < 0 || row >= std::ssize(land) || column < 0 || column >= std::ssize(land[0]))
            return;
        if (std::exchange(land[row][column], 0) == 1) pool.emplace_back(row, column);
    };
    take(first_row, first_column);
    for (std::size_t done = 0; done < pool.size();) {
        const auto [row, column] = pool[done++];
        take(row - 1, column);
        take(row + 1, column);
        take(row, column - 1);
        take(row, column + 1);
    }
    return pool;
}

}  // namespace

int solution(std::vector<std::vector<int>> land) {
    std::vector<int> oil(land[0].size());
    for (int row = 0; row < std::ssize(land); ++row) {
        for (int column = 0; column < std::ssize(oil); ++column) {
            const std::vector<Cell> pool = drain(land, row, column);
            if (pool.empty()) continue;
            const auto [left, right] = std::ranges::minmax(pool, {}, &Cell::second);
            for (int at = left.second; at <= right.second; ++at)
                oil[at] += static_cast<int>(pool.size());
        }
    }
    return std::ranges::max(oil);
}
