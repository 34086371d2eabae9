// The groups are the cycles of the permutation, and the two longest give the best score. O(n).

#include <algorithm>
#include <cstddef>
#include <vector>

int solution(const std::vector<int>& cards) {
    std::vector<bool> opened(cards.size());
    int longest = 0;
    int second_longest = 0;
    for (std::size_t start = 0; start < cards.size(); ++start) {
        int length = 0;
        for (std::size_t box = start; !opened[box]; box = cards[box] - 1) {
            opened[box] = true;
            ++length;
        }
        second_longest = std::max(second_longest, std::min(longest, length));
        longest = std::max(longest, length);
    }
    return longest * second_longest;
}
