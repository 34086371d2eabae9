// Keeps the best score of a path that ends in each column of the current row. O(rows).

#include <algorithm>
#include <array>
#include <vector>

int solution(const std::vector<std::vector<int>>& land) {
    constexpr int columns = 4;
    std::array<int, columns> best{};
    for (const std::vector<int>& row : land) {
        std::array<int, columns> next{};
        for (int to = 0; to < columns; ++to) {
            for (int from = 0; from < columns; ++from) {
                if (from != to) next[to] = std::max(next[to], best[from] + row[to]);
            }
        }
        best = next;
    }
    return std::ranges::max(best);
}
