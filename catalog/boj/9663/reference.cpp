// Backtracks over the rows, with the attacked squares as bits. The first row is mirrored.

#include <iostream>

namespace {

// NOLINTNEXTLINE(misc-no-recursion)
int count_ways(unsigned free_columns, unsigned rising, unsigned falling) {
    if (free_columns == 0) return 1;
    int ways = 0;
    for (unsigned safe = free_columns & ~(rising | falling); safe != 0; safe &= safe - 1) {
        const unsigned queen = safe & -safe;
        ways += count_ways(free_columns ^ queen, (rising | queen) << 1, (falling | queen) >> 1);
    }
    return ways;
}

}  // namespace

int main() {
    int side = 0;
    std::cin >> side;
    const unsigned all = (1U << side) - 1;
    int ways = 0;
    for (int column = 0; 2 * column < side; ++column) {
        const unsigned queen = 1U << column;
        const int copies = 2 * column + 1 == side ? 1 : 2;
        ways += copies * count_ways(all ^ queen, queen << 1, queen >> 1);
    }
    std::cout << ways << '\n';
    return 0;
}
