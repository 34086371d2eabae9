// A truck enters a second after the one before it, or later if older trucks must first leave to
// make room for its weight. It leaves bridge_length seconds after entering. O(trucks).

#include <algorithm>
#include <cstddef>
#include <vector>

int solution(int bridge_length, int capacity, const std::vector<int>& weights) {
    std::vector<int> leaves_at;
    leaves_at.reserve(weights.size());
    std::size_t oldest = 0;
    int load = 0;
    int now = 0;
    for (const int weight : weights) {
        ++now;
        load += weight;
        while (load > capacity) {
            now = std::max(now, leaves_at[oldest]);
            load -= weights[oldest++];
        }
        leaves_at.push_back(now + bridge_length);
    }
    return leaves_at.back();
}
