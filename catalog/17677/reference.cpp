// Counts each pair of letters in a table. The sizes of the intersection and the union are the sums
// of the smaller and the larger counts. O(n).

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <string>

namespace {

constexpr int letters = 26;
constexpr int scale = 65536;

using PairCounts = std::array<int, letters * letters>;

PairCounts count_pairs(const std::string& text) {
    PairCounts counts{};
    for (std::size_t i = 1; i < text.size(); ++i) {
        const auto first = static_cast<unsigned char>(text[i - 1]);
        const auto second = static_cast<unsigned char>(text[i]);
        if (!std::isalpha(first) || !std::isalpha(second)) continue;
        ++counts[(std::tolower(first) - 'a') * letters + std::tolower(second) - 'a'];
    }
    return counts;
}

}  // namespace

int solution(const std::string& first_text, const std::string& second_text) {
    const PairCounts first = count_pairs(first_text);
    const PairCounts second = count_pairs(second_text);
    int in_both = 0;
    int in_either = 0;
    for (std::size_t pair = 0; pair < first.size(); ++pair) {
        in_both += std::min(first[pair], second[pair]);
        in_either += std::max(first[pair], second[pair]);
    }
    return in_either == 0 ? scale : in_both * scale / in_either;
}
