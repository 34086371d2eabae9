// Collects the midpoints of the steps taken, which are the same in both directions. Doubling
// them keeps them whole. O(n log n).
#include <cstdlib>
#include <set>
#include <string>
#include <utility>

int solution(const std::string& directions) {
    constexpr int border = 5;
    std::set<std::pair<int, int>> midpoints;
    int x = 0;
    int y = 0;
    for (const char direction : directions) {
        const int next_x = x + (direction == 'R') - (direction == 'L');
        const int next_y = y + (direction == 'U') - (direction == 'D');
        if (std::abs(next_x) > border || std::abs(next_y) > border) continue;
        midpoints.emplace(x + next_x, y + next_y);
        x = next_x;
        y = next_y;
    }
    return static_cast<int>(midpoints.size());
}
