// Gives each component one label, and relabels one of two that an edge joins. O(n^2 + m).

#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int components = 0;
    int edges = 0;
    std::cin >> components >> edges;
    std::vector<int> labels(components + 1);
    std::iota(labels.begin(), labels.end(), 0);
    for (int from = 0, to = 0; std::cin >> from >> to;) {
        const int kept = labels[from];
        const int dropped = labels[to];
        if (kept == dropped) continue;
        std::ranges::replace(labels, dropped, kept);
        --components;
    }
    std::cout << components << '\n';
    return 0;
}
