// Kruskal's algorithm: takes the cheapest bridges that join two separate groups. O(m log m).

#include <algorithm>
#include <numeric>
#include <vector>

namespace {

int find_root(std::vector<int>& parent, int island) {
    while (parent[island] != island) {
        parent[island] = parent[parent[island]];
        island = parent[island];
    }
    return island;
}

}  // namespace

int solution(int islands, std::vector<std::vector<int>> bridges) {
    std::ranges::sort(bridges, {}, [](const std::vector<int>& bridge) { return bridge[2]; });
    std::vector<int> parent(islands);
    std::iota(parent.begin(), parent.end(), 0);
    int total = 0;
    for (const std::vector<int>& bridge : bridges) {
        const int first = find_root(parent, bridge[0]);
        const int second = find_root(parent, bridge[1]);
        if (first == second) continue;
        parent[first] = second;
        total += bridge[2];
    }
    return total;
}
