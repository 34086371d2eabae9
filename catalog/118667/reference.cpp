// The first queue is a window on the ring of all the items, and a move advances one of its ends.
// The heavier queue must give; after each end has gone round once, nothing new can come. O(n).

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

int solution(const std::vector<int>& first, const std::vector<int>& second) {
    std::vector<int> ring = first;
    ring.insert(ring.end(), second.begin(), second.end());
    const auto total = std::accumulate(ring.begin(), ring.end(), std::int64_t{0});
    auto window = std::accumulate(first.begin(), first.end(), std::int64_t{0});

    std::size_t front = 0;
    std::size_t back = first.size();
    const int move_limit = 2 * static_cast<int>(ring.size());
    for (int moves = 0; moves <= move_limit; ++moves) {
        if (2 * window == total) return moves;
        if (2 * window > total) {
            window -= ring[front++ % ring.size()];
        } else {
            window += ring[back++ % ring.size()];
        }
    }
    return -1;
}
