// Slides a window of ten days, keeping how many of the wanted items it lacks. O(n).
#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

int solution(const std::vector<std::string>& want, const std::vector<int>& number,
             const std::vector<std::string>& discount) {
    constexpr int window = 10;
    std::unordered_map<std::string, int> needed;
    for (std::size_t item = 0; item < want.size(); ++item) needed[want[item]] = number[item];

    int lacking = window;
    int good_days = 0;
    for (std::size_t day = 0; day < discount.size(); ++day) {
        if (needed[discount[day]]-- > 0) --lacking;
        if (day >= window && ++needed[discount[day - window]] > 0) ++lacking;
        if (lacking == 0) ++good_days;
    }
    return good_days;
}
