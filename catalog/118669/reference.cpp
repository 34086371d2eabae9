// Dijkstra's algorithm from all gates, on the longest stretch, which stops at a summit.

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <utility>
#include <vector>

std::vector<int> solution(int places, const std::vector<std::vector<int>>& paths,
                          const std::vector<int>& gates, const std::vector<int>& summits) {
    using Step = std::pair<int, int>;  // A time, and the place that it leads to.
    std::vector<std::vector<Step>> steps(places + 1);
    for (const auto& path : paths) {
        steps[path[0]].emplace_back(path[2], path[1]);
        steps[path[1]].emplace_back(path[2], path[0]);
    }
    for (const int summit : summits) steps[summit].clear();
    constexpr int unreached = std::numeric_limits<int>::max();
    std::vector<int> intensities(places + 1, unreached);
    std::priority_queue<Step, std::vector<Step>, std::greater<>> queue;
    for (const int gate : gates) queue.emplace(0, gate);
    while (!queue.empty()) {
        const auto [intensity, place] = queue.top();
        queue.pop();
        if (intensities[place] != unreached) continue;
        intensities[place] = intensity;
        for (const auto& [time, next] : steps[place]) {
            if (intensities[next] == unreached) queue.emplace(std::max(intensity, time), next);
        }
    }
    const int best = std::ranges::min(
        summits, {}, [&](int summit) { return Step(intensities[summit], summit); });
    return {best, intensities[best]};
}
