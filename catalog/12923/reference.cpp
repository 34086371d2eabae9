// Sieves the range with each factor up to the root of its end. O(sqrt(end) + length log end).

#include <algorithm>
#include <vector>

std::vector<int> solution(long long begin, long long end) {
    constexpr int last_block = 10000000;
    const int first = static_cast<int>(begin);
    std::vector<int> blocks(end - begin + 1, 1);
    if (first == 1) blocks[0] = 0;
    for (int factor = 2; factor <= end / factor; ++factor) {
        for (int other = std::max(factor, (first + factor - 1) / factor); other <= end / factor;
             ++other) {
            int& block = blocks[factor * other - first];
            block = std::max(block, other <= last_block ? other : factor);
        }
    }
    return blocks;
}
