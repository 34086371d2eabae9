// Only a hand's greatest common divisor need be tried: if it divides a card of the other hand,
// so do all its divisors. O(n log value).
#include <algorithm>
#include <numeric>
#include <vector>

namespace {

// The largest number that divides all of one hand and none of the other, or 0.
int exclusive_divisor(const std::vector<int>& own, const std::vector<int>& other) {
    int divisor = own.front();
    for (const int card : own) divisor = std::gcd(divisor, card % divisor);
    const auto divisible = [divisor](int card) { return card % divisor == 0; };
    return std::ranges::any_of(other, divisible) ? 0 : divisor;
}

}  // namespace

int solution(const std::vector<int>& hand_a, const std::vector<int>& hand_b) {
    return std::max(exclusive_divisor(hand_a, hand_b), exclusive_divisor(hand_b, hand_a));
}
