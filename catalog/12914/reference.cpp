// The last hop covers one cell or two, so the counts are Fibonacci numbers. O(n).

#include <utility>

long long solution(int cells) {
    constexpr int modulus = 1234567;
    long long previous = 1;
    long long ways = 1;
    for (int cell = 2; cell <= cells; ++cell) {
        previous = std::exchange(ways, (ways + previous) % modulus);
    }
    return ways;
}
