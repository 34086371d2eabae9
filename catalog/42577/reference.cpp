// In sorted order, a number that starts any other starts the next one. O(n log n) comparisons.

#include <algorithm>
#include <string>
#include <vector>

bool solution(std::vector<std::string> numbers) {
    std::ranges::sort(numbers);
    const auto is_prefix = [](const std::string& number, const std::string& next) {
        return next.starts_with(number);
    };
    return std::ranges::adjacent_find(numbers, is_prefix) == numbers.end();
}
