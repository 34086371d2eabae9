// Extends a run from every start around the circle, and marks its sums in a table.
// O(n^2 + total).
#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

int solution(const std::vector<int>& elements) {
    const std::size_t count = elements.size();
    std::vector<bool> reached(std::accumulate(elements.begin(), elements.end(), 0) + 1);
    for (std::size_t start = 0; start < count; ++start) {
        int sum = 0;
        for (std::size_t step = 0; step < count; ++step) {
            sum += elements[(start + step) % count];
            reached[sum] = true;
        }
    }
    return static_cast<int>(std::count(reached.begin(), reached.end(), true));
}
