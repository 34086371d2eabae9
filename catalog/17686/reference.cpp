// Parses each name once into its lower-case head and its number, then sorts by those and by the
// original position. O(n log n) comparisons.

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

std::vector<std::string> solution(const std::vector<std::string>& files) {
    std::vector<std::tuple<std::string, int, std::size_t>> keys;
    keys.reserve(files.size());
    for (const std::string& file : files) {
        const std::size_t head_length = file.find_first_of("0123456789");
        std::string head = file.substr(0, head_length);
        for (char& letter : head) letter = static_cast<char>(std::tolower(letter));
        keys.emplace_back(head, std::stoi(file.substr(head_length, 5)), keys.size());
    }
    std::ranges::sort(keys);

    std::vector<std::string> sorted;
    sorted.reserve(files.size());
    for (const auto& [head, number, position] : keys) sorted.push_back(files[position]);
    return sorted;
}
