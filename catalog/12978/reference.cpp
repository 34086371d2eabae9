// Dijkstra's algorithm from town 1, never going past the time limit. O(roads log roads).
#include <functional>
#include <queue>
#include <utility>
#include <vector>

int solution(int towns, const std::vector<std::vector<int>>& roads, int time_limit) {
    std::vector<std::vector<std::pair<int, int>>> neighbours(towns + 1);
    for (const auto& road : roads) {
        neighbours[road[0]].emplace_back(road[1], road[2]);
        neighbours[road[1]].emplace_back(road[0], road[2]);
    }

    using Arrival = std::pair<int, int>;  // The time and the town.
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> arrivals;
    arrivals.emplace(0, 1);
    std::vector<bool> reached(towns + 1);
    int served = 0;
    while (!arrivals.empty()) {
        const auto [time, town] = arrivals.top();
        arrivals.pop();
        if (reached[town]) continue;
        reached[town] = true;
        ++served;
        for (const auto& [next, duration] : neighbours[town]) {
            if (time + duration <= time_limit) arrivals.emplace(time + duration, next);
        }
    }
    return served;
}
