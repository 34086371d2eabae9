// Binary search for the level. O(n log difficulty).

#include <algorithm>
#include <cstddef>
#include <vector>

int solution(const std::vector<int>& diffs, const std::vector<int>& times, long long limit) {
    int low = 1;
    int high = std::ranges::max(diffs);
    while (low < high) {
        const int level = (low + high) / 2;
        long long total = times[0];
        for (std::size_t i = 1; i < diffs.size(); ++i) {
            const long long mistakes = std::max(0, diffs[i] - level);
            total += mistakes * (times[i] + times[i - 1]) + times[i];
        }
        if (total <= limit) {
            high = level;
        } else {
            low = level + 1;
        }
    }
    return low;
}
