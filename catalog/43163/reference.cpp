// Breadth-first search over the words, joining those that differ in one letter. O(n^2 * length).

#include <cstddef>
#include <queue>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

bool one_letter_apart(std::string_view left, std::string_view right) {
    int differences = 0;
    for (std::size_t i = 0; i < left.size(); ++i) {
        if (left[i] != right[i]) ++differences;
    }
    return differences == 1;
}

}  // namespace

int solution(const std::string& begin, const std::string& target,
             const std::vector<std::string>& words) {
    std::vector<bool> reached(words.size());
    std::queue<std::pair<std::string_view, int>> pending;
    pending.emplace(begin, 0);
    while (!pending.empty()) {
        const auto [word, steps] = pending.front();
        pending.pop();
        if (word == target) return steps;
        for (std::size_t next = 0; next < words.size(); ++next) {
            if (reached[next] || !one_letter_apart(word, words[next])) continue;
            reached[next] = true;
            pending.emplace(words[next], steps + 1);
        }
    }
    return 0;
}
