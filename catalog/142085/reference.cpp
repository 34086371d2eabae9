// The skips belong to the largest rounds so far, which a min-heap holds; soldiers pay for each
// round that drops out of it. O(rounds log skips).

#include <functional>
#include <queue>
#include <utility>
#include <vector>

int solution(int soldiers, int skips, const std::vector<int>& enemies) {
    std::priority_queue<int, std::vector<int>, std::greater<>> skipped;
    int rounds = 0;
    for (const int enemy : enemies) {
        skipped.push(enemy);
        if (std::cmp_greater(skipped.size(), skips)) {
            soldiers -= skipped.top();
            skipped.pop();
        }
        if (soldiers < 0) break;
        ++rounds;
    }
    return rounds;
}
