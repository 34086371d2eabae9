// An ordered multiset has both its ends at hand. O(n log n).
#include <iterator>
#include <set>
#include <string>
#include <vector>

std::vector<int> solution(const std::vector<std::string>& operations) {
    std::multiset<int> numbers;
    for (const std::string& operation : operations) {
        const int argument = std::stoi(operation.substr(2));
        if (operation.front() == 'I') {
            numbers.insert(argument);
        } else if (!numbers.empty()) {
            const auto extreme = argument == 1 ? std::prev(numbers.end()) : numbers.begin();
            numbers.erase(extreme);
        }
    }
    if (numbers.empty()) return {0, 0};
    return {*numbers.rbegin(), *numbers.begin()};
}
