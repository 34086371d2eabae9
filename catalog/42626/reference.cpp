// Mixes the two mildest foods, which a min-heap gives, until the mildest is hot enough. A mix can
// pass 2^31. O(n log n).

#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

int solution(const std::vector<int>& scoville, int threshold) {
    using Heat = std::int64_t;
    using MinHeap = std::priority_queue<Heat, std::vector<Heat>, std::greater<>>;
    MinHeap foods(scoville.begin(), scoville.end());
    int mixes = 0;
    while (foods.top() < threshold) {
        if (foods.size() == 1) return -1;
        const Heat mildest = foods.top();
        foods.pop();
        const Heat second = foods.top();
        foods.pop();
        foods.push(mildest + 2 * second);
        ++mixes;
    }
    return mixes;
}
