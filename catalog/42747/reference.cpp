// With the papers in falling order of citations, counts those cited at least as often as their
// rank. O(n log n).
#include <algorithm>
#include <functional>
#include <vector>

int solution(std::vector<int> citations) {
    std::ranges::sort(citations, std::greater<>());
    const int papers = static_cast<int>(citations.size());
    int index = 0;
    while (index < papers && citations[index] >= index + 1) ++index;
    return index;
}
