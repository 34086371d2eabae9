// The earlier a number stands in the tuple, the more sets hold it, so its count gives its
// place. O(length).
#include <string>
#include <unordered_map>
#include <vector>

std::vector<int> solution(const std::string& sets) {
    std::unordered_map<int, int> occurrences;
    int number = 0;
    for (const char symbol : sets) {
        if (symbol >= '0' && symbol <= '9') {
            number = number * 10 + (symbol - '0');
        } else if (number > 0) {
            ++occurrences[number];
            number = 0;
        }
    }

    std::vector<int> tuple(occurrences.size());
    for (const auto& [element, count] : occurrences) tuple[tuple.size() - count] = element;
    return tuple;
}
