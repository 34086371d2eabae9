// Tries all 4^m ways to set the discounts. What a user spends depends only on the least
// discount that tempts them, so each way takes four sums. O(4^m (n + m)).
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace {

constexpr int levels = 4;  // Level 0 is 10% off, and level 3 is 40% off.

// The cost of all emoticons at each level or above. The plan has a digit in base 4 for each.
std::array<int, levels> basket_costs(const std::vector<int>& emoticons, int plan) {
    std::array<int, levels> costs{};
    for (const int price : emoticons) {
        const int level = plan % levels;
        plan /= levels;
        const int sale_price = price / 10 * (9 - level);
        for (int least = 0; least <= level; ++least) costs[least] += sale_price;
    }
    return costs;
}

}  // namespace

std::vector<int> solution(const std::vector<std::vector<int>>& users,
                          const std::vector<int>& emoticons) {
    const int plans = 1 << (2 * emoticons.size());
    std::pair best{0, 0};
    for (int plan = 0; plan < plans; ++plan) {
        const auto costs = basket_costs(emoticons, plan);
        int subscribers = 0;
        int sales = 0;
        for (const auto& user : users) {
            const int cost = costs[(user[0] - 1) / 10];
            if (cost >= user[1]) {
                ++subscribers;
            } else {
                sales += cost;
            }
        }
        best = std::max(best, std::pair{subscribers, sales});
    }
    return {best.first, best.second};
}
