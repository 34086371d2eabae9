// Goes through the sets of five numbers as bit masks. O(n^5 tries).

#include <bit>
#include <cstddef>
#include <vector>

namespace {

unsigned next_with_as_many_bits(unsigned mask) {
    const unsigned carried = mask + (mask & -mask);
    return carried | (mask ^ carried) >> (std::countr_zero(mask) + 2);
}

}  // namespace

int solution(int greatest, const std::vector<std::vector<int>>& tries,
             const std::vector<int>& replies) {
    std::vector<unsigned> masks(tries.size());
    for (std::size_t i = 0; i < tries.size(); ++i) {
        for (const int number : tries[i]) masks[i] |= 1U << (number - 1);
    }
    int codes = 0;
    for (unsigned code = 0b11111; code < 1U << greatest; code = next_with_as_many_bits(code)) {
        std::size_t met = 0;
        while (met < masks.size() && std::popcount(code & masks[met]) == replies[met]) ++met;
        if (met == masks.size()) ++codes;
    }
    return codes;
}
