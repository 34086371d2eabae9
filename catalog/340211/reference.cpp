// Lists each robot's cell at each second, and counts the cells that a second robot enters.

#include <algorithm>
#include <cstddef>
#include <vector>

namespace {

constexpr int width = 101;

std::vector<int> walk(const std::vector<std::vector<int>>& points, const std::vector<int>& route) {
    const std::vector<int>& start = points[route[0] - 1];
    std::vector<int> cells{start[0] * width + start[1]};
    for (const int stop : route) {
        const int goal = points[stop - 1][0] * width + points[stop - 1][1];
        for (int cell = cells.back(); cell != goal;) {
            const int step = cell / width != goal / width ? width : 1;
            cell += cell < goal ? step : -step;
            cells.push_back(cell);
        }
    }
    return cells;
}

}  // namespace

int solution(const std::vector<std::vector<int>>& points,
             const std::vector<std::vector<int>>& routes) {
    std::vector<std::vector<int>> walks;
    std::size_t seconds = 0;
    for (const auto& route : routes) {
        walks.push_back(walk(points, route));
        seconds = std::max(seconds, walks.back().size());
    }
    std::vector<int> robots(static_cast<std::size_t>(width) * width);
    int dangers = 0;
    for (std::size_t second = 0; second < seconds; ++second) {
        std::erase_if(walks, [&](const auto& cells) { return cells.size() == second; });
        for (const auto& cells : walks) dangers += ++robots[cells[second]] == 2 ? 1 : 0;
        for (const auto& cells : walks) robots[cells[second]] = 0;
    }
    return dangers;
}
