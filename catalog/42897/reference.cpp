// Leaves out the first house or the last, and solves the row that remains. O(n).

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace {

int best_in_row(std::span<const int> row) {
    int before = 0;
    int best = 0;
    for (const int money : row) before = std::exchange(best, std::max(best, before + money));
    return best;
}

}  // namespace

int solution(const std::vector<int>& money) {
    const std::span ring(money);
    return std::max(best_in_row(ring.subspan(1)), best_in_row(ring.first(ring.size() - 1)));
}
