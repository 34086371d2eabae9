// Only a string's length and its number of ones matter, so after the first count each step is two
// bit operations. O(n).

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

std::vector<int> solution(const std::string& bits) {
    int length = static_cast<int>(bits.size());
    int ones = static_cast<int>(std::ranges::count(bits, '1'));
    int steps = 0;
    int removed = 0;
    while (length > 1) {
        ++steps;
        removed += length - ones;
        const auto next = static_cast<unsigned>(ones);
        length = static_cast<int>(std::bit_width(next));
        ones = std::popcount(next);
    }
    return {steps, removed};
}
