// Counts the rooms in use at each minute with a difference array; a room stays in use while it is
// cleaned. The answer is the peak. O(bookings + minutes in a day).

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

namespace {

constexpr int minutes_in_day = 24 * 60;
constexpr int cleaning_minutes = 10;

int to_minutes(const std::string& time) {
    return std::stoi(time.substr(0, 2)) * 60 + std::stoi(time.substr(3));
}

}  // namespace

int solution(const std::vector<std::vector<std::string>>& bookings) {
    std::vector<int> in_use(minutes_in_day + cleaning_minutes);
    for (const auto& booking : bookings) {
        const int taken = to_minutes(booking[0]);
        const int ready = to_minutes(booking[1]) + cleaning_minutes;
        ++in_use[taken];
        --in_use[ready];
    }
    std::partial_sum(in_use.begin(), in_use.end(), in_use.begin());
    return std::ranges::max(in_use);
}
