// Backtracks over the rows, with the attacked squares as bits.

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

int solution(int side) {
    return count_ways((1U << side) - 1, 0, 0);
}
