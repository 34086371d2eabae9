// Dijkstra's algorithm. O(e log e).

#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    using Step = std::pair<int, int>;  // A length, and the vertex that it leads to.
    constexpr int unreached = 1000000;
    int vertices = 0;
    int edges = 0;
    int start = 0;
    std::cin >> vertices >> edges >> start;
    std::vector<std::vector<Step>> steps(vertices + 1);
    for (int from = 0, to = 0, weight = 0; std::cin >> from >> to >> weight;)
        steps[from].emplace_back(weight, to);
    std::vector<int> distances(vertices + 1, unreached);
    std::priority_queue<Step, std::vector<Step>, std::greater<>> queue;
    distances[start] = 0;
    queue.emplace(0, start);
    while (!queue.empty()) {
        const auto [distance, vertex] = queue.top();
        queue.pop();
        if (distance > distances[vertex]) continue;
        for (const auto& [weight, next] : steps[vertex]) {
            if (distance + weight >= distances[next]) continue;
            distances[next] = distance + weight;
            queue.emplace(distances[next], next);
        }
    }
    for (int vertex = 1; vertex <= vertices; ++vertex) {
        const int distance = distances[vertex];
        std::cout << (distance == unreached ? "INF" : std::to_string(distance)) << '\n';
    }
    return 0;
}
