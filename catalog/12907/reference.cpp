// Counts the ways to each amount, adding one kind of coin at a time. O(n kinds).

#include <vector>

int solution(int change, const std::vector<int>& money) {
    constexpr int modulus = 1000000007;
    std::vector<int> ways(change + 1);
    ways[0] = 1;
    for (const int coin : money) {
        for (int amount = coin; amount <= change; ++amount)
            ways[amount] = (ways[amount] + ways[amount - coin]) % modulus;
    }
    return ways[change];
}
