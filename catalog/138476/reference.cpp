// Counts the tangerines of each size, and fills the box from the commonest size down. O(n log n).

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

int solution(int wanted, std::vector<int> sizes) {
    std::ranges::sort(sizes);
    std::vector<int> counts;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (i == 0 || sizes[i] != sizes[i - 1]) counts.push_back(0);
        ++counts.back();
    }
    std::ranges::sort(counts, std::greater{});

    int kinds = 0;
    for (const int count : counts) {
        if (wanted <= 0) break;
        wanted -= count;
        ++kinds;
    }
    return kinds;
}
