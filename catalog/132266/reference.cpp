// One breadth-first search from the destination. O(n + roads).

#include <queue>
#include <vector>

std::vector<int> solution(int regions, const std::vector<std::vector<int>>& roads,
                          std::vector<int> sources, int destination) {
    std::vector<std::vector<int>> neighbours(regions + 1);
    for (const auto& road : roads) {
        neighbours[road[0]].push_back(road[1]);
        neighbours[road[1]].push_back(road[0]);
    }
    std::vector<int> times(regions + 1, -1);
    times[destination] = 0;
    for (std::queue<int> queue({destination}); !queue.empty(); queue.pop()) {
        for (const int next : neighbours[queue.front()]) {
            if (times[next] >= 0) continue;
            times[next] = times[queue.front()] + 1;
            queue.push(next);
        }
    }
    for (int& source : sources) source = times[source];
    return sources;
}
