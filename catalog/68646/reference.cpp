// A balloon can be last unless both sides hold a smaller one. O(n).

#include <limits>
#include <ranges>
#include <vector>

namespace {

int count_new_lows(const auto& numbers) {
    int lowest = std::numeric_limits<int>::max();
    int lows = 0;
    for (const int number : numbers) {
        if (number >= lowest) continue;
        lowest = number;
        ++lows;
    }
    return lows;
}

}  // namespace

int solution(const std::vector<int>& balloons) {
    // The least balloon is counted from both ends.
    return count_new_lows(balloons) + count_new_lows(std::views::reverse(balloons)) - 1;
}
