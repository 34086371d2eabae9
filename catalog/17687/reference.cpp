// Writes out the numbers until every turn has its digit, then picks out one player's.
// O(turns * players).

#include <algorithm>
#include <string>
#include <string_view>

namespace {

std::string in_base(int number, int base) {
    constexpr std::string_view symbols = "0123456789ABCDEF";
    std::string digits;
    do {
        digits += symbols[number % base];
        number /= base;
    } while (number > 0);
    std::ranges::reverse(digits);
    return digits;
}

}  // namespace

std::string solution(int base, int turns, int players, int seat) {
    std::string spoken;
    for (int number = 0; static_cast<int>(spoken.size()) < turns * players; ++number) {
        spoken += in_base(number, base);
    }
    std::string own;
    for (int turn = 0; turn < turns; ++turn) own += spoken[turn * players + seat - 1];
    return own;
}
