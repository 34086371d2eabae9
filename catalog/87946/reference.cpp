// The energy left depends only on which dungeons were explored, so the sets that can be explored
// are found from the smaller ones. O(2^n n).

#include <algorithm>
#include <bit>
#include <cstddef>
#include <vector>

int solution(int energy, const std::vector<std::vector<int>>& dungeons) {
    constexpr int unreachable = -1;
    std::vector<int> energy_after(std::size_t{1} << dungeons.size(), unreachable);
    energy_after[0] = energy;

    int most = 0;
    for (std::size_t explored = 0; explored < energy_after.size(); ++explored) {
        const int left = energy_after[explored];
        if (left == unreachable) continue;
        most = std::max(most, std::popcount(explored));
        for (std::size_t next = 0; next < dungeons.size(); ++next) {
            const std::size_t bit = std::size_t{1} << next;
            const int required = dungeons[next][0];
            const int spent = dungeons[next][1];
            if ((explored & bit) == 0 && left >= required) {
                energy_after[explored | bit] = left - spent;
            }
        }
    }
    return most;
}
