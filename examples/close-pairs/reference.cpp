// The flashes that are close to the current one form a window, which only moves forward. O(n).

#include <cstddef>
#include <cstdint>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming): the problem gives the name.
std::int64_t countPairs(const std::vector<long long>& times, long long gap) {
    std::int64_t pairs = 0;
    std::size_t first = 0;
    for (std::size_t last = 0; last < times.size(); ++last) {
        while (times[last] - times[first] > gap) ++first;
        pairs += static_cast<std::int64_t>(last - first);
    }
    return pairs;
}
