// Turns every date into a number of days, in months of 28. O(terms + records).

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

constexpr int days_in_month = 28;

// Reads the "YYYY.MM.DD" that the text starts with.
int to_days(const std::string& text) {
    const int year = std::stoi(text.substr(0, 4));
    const int month = std::stoi(text.substr(5, 2));
    const int day = std::stoi(text.substr(8, 2));
    return (year * 12 + month) * days_in_month + day;
}

}  // namespace

std::vector<int> solution(const std::string& today, const std::vector<std::string>& terms,
                          const std::vector<std::string>& records) {
    std::unordered_map<char, int> months_kept;
    for (const std::string& term : terms) months_kept[term.front()] = std::stoi(term.substr(2));

    const int now = to_days(today);
    std::vector<int> expired;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const int expiry = to_days(records[i]) + months_kept[records[i].back()] * days_in_month;
        if (expiry <= now) expired.push_back(static_cast<int>(i) + 1);
    }
    return expired;
}
