// Breadth-first search from node 1, a layer at a time; the answer is the size of the last
// layer. O(n + edges).
#include <utility>
#include <vector>

int solution(int n, const std::vector<std::vector<int>>& edges) {
    std::vector<std::vector<int>> neighbours(n + 1);
    for (const auto& edge : edges) {
        neighbours[edge[0]].push_back(edge[1]);
        neighbours[edge[1]].push_back(edge[0]);
    }

    std::vector<bool> seen(n + 1);
    seen[1] = true;
    std::vector<int> layer{1};
    while (true) {
        std::vector<int> next_layer;
        for (const int node : layer) {
            for (const int neighbour : neighbours[node]) {
                if (seen[neighbour]) continue;
                seen[neighbour] = true;
                next_layer.push_back(neighbour);
            }
        }
        if (next_layer.empty()) return static_cast<int>(layer.size());
        layer = std::move(next_layer);
    }
}
