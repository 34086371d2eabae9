// From the bottom row up, the best path from a cell goes on through the better of the two below it.
// O(cells).

#include <algorithm>
#include <cstddef>
#include <vector>

int solution(const std::vector<std::vector<int>>& triangle) {
    std::vector<int> best(triangle.size() + 1);
    for (std::size_t width = triangle.size(); width > 0; --width) {
        const auto& row = triangle[width - 1];
        for (std::size_t i = 0; i < width; ++i) {
            best[i] = row[i] + std::max(best[i], best[i + 1]);
        }
    }
    return best[0];
}
