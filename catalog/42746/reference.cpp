// Sorts the numbers so that each pair is in the order that spells more, and joins them. O(n log n).

#include <algorithm>
#include <string>
#include <vector>

std::string solution(const std::vector<int>& numbers) {
    std::vector<std::string> pieces;
    pieces.reserve(numbers.size());
    for (const int number : numbers) pieces.push_back(std::to_string(number));
    std::ranges::sort(pieces, [](const std::string& left, const std::string& right) {
        return left + right > right + left;
    });
    if (pieces.front() == "0") return "0";

    std::string joined;
    for (const std::string& piece : pieces) joined += piece;
    return joined;
}
