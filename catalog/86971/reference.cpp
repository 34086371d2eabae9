// Roots the tree at tower 1. Cutting the wire above a tower parts its subtree from the rest, and
// the subtrees' sizes add up in reverse breadth-first order. O(n).

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <vector>

int solution(int towers, const std::vector<std::vector<int>>& wires) {
    std::vector<std::vector<int>> neighbours(towers + 1);
    for (const auto& wire : wires) {
        neighbours[wire[0]].push_back(wire[1]);
        neighbours[wire[1]].push_back(wire[0]);
    }

    std::vector<int> parent(towers + 1);
    std::vector<int> order{1};
    for (std::size_t visited = 0; visited < order.size(); ++visited) {
        const int tower = order[visited];
        for (const int next : neighbours[tower]) {
            if (next == parent[tower]) continue;
            parent[next] = tower;
            order.push_back(next);
        }
    }

    std::ranges::reverse(order);
    std::vector<int> subtree(towers + 1, 1);
    int best = towers;
    for (const int tower : order) {
        best = std::min(best, std::abs(towers - 2 * subtree[tower]));
        subtree[parent[tower]] += subtree[tower];
    }
    return best;
}
