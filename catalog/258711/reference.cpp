// A bar has one vertex with no edge out, and an eight has one with two. O(edges).

#include <algorithm>
#include <vector>

std::vector<int> solution(const std::vector<std::vector<int>>& edges) {
    int last = 0;
    for (const auto& edge : edges) last = std::max({last, edge[0], edge[1]});
    std::vector<int> leaving(last + 1);
    std::vector<int> entering(last + 1);
    for (const auto& edge : edges) {
        ++leaving[edge[0]];
        ++entering[edge[1]];
    }
    int added = 0;
    int bars = 0;
    int eights = 0;
    for (int vertex = 1; vertex <= last; ++vertex) {
        if (leaving[vertex] == 0) {
            ++bars;
        } else if (leaving[vertex] >= 2 && entering[vertex] == 0) {
            added = vertex;
        } else if (leaving[vertex] == 2) {
            ++eights;
        }
    }
    return {added, leaving[added] - bars - eights, bars, eights};
}
