// An entry adds the minutes until closing time to its car, and an exit takes back those that are
// left, so a car that never leaves needs no special case. O(n log n).

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace {

constexpr int closing_time = 23 * 60 + 59;

int charge(const std::vector<int>& fees, int minutes) {
    const int base_minutes = fees[0];
    const int base_fee = fees[1];
    const int unit_minutes = fees[2];
    const int unit_fee = fees[3];
    const int extra_minutes = std::max(minutes - base_minutes, 0);
    const int units = (extra_minutes + unit_minutes - 1) / unit_minutes;
    return base_fee + units * unit_fee;
}

}  // namespace

std::vector<int> solution(const std::vector<int>& fees, const std::vector<std::string>& records) {
    std::map<std::string, int> minutes_by_car;
    for (const std::string& record : records) {
        const int time = std::stoi(record.substr(0, 2)) * 60 + std::stoi(record.substr(3, 2));
        const int until_closing = closing_time - time;
        int& parked = minutes_by_car[record.substr(6, 4)];
        parked += record.ends_with("IN") ? until_closing : -until_closing;
        // Only records that contradict each other can exceed a day.
        parked = std::min(parked, closing_time);
    }

    std::vector<int> charges;
    charges.reserve(minutes_by_car.size());
    for (const auto& [car, minutes] : minutes_by_car) charges.push_back(charge(fees, minutes));
    return charges;
}
