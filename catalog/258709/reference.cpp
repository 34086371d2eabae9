// For each choice, counts the throws by the margin between the two scores.

#include <bit>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace {

int count_wins(const std::vector<std::vector<int>>& dice, unsigned chosen) {
    // Turning the other player's faces over, to 100 less each, keeps all sums positive.
    constexpr int highest_face = 100;
    std::vector<int> throws{1};
    for (std::size_t die = 0; die < dice.size(); ++die) {
        std::vector<int> next(throws.size() + highest_face);
        for (const int face : dice[die]) {
            const int gain = (chosen >> die & 1U) != 0 ? face : highest_face - face;
            for (std::size_t sum = 0; sum < throws.size(); ++sum) next[sum + gain] += throws[sum];
        }
        throws = std::move(next);
    }
    const auto draw = throws.begin() + std::ssize(throws) / 2;
    return std::reduce(draw + 1, throws.end());
}

}  // namespace

std::vector<int> solution(const std::vector<std::vector<int>>& dice) {
    int most = -1;
    unsigned best = 0;
    for (unsigned chosen = 0; chosen < 1U << dice.size(); ++chosen) {
        if (std::popcount(chosen) != std::ssize(dice) / 2) continue;
        const int wins = count_wins(dice, chosen);
        if (wins < most) continue;
        best = wins > most ? chosen : 0;
        most = wins;
    }
    std::vector<int> numbers;
    for (; best != 0; best &= best - 1) numbers.push_back(std::countr_zero(best) + 1);
    return numbers;
}
