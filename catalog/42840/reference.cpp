// Scores each student's repeating pattern against the answers. O(n).

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

std::vector<int> solution(const std::vector<int>& answers) {
    constexpr std::array<std::string_view, 3> patterns = {"12345", "21232425", "3311224455"};
    std::array<int, patterns.size()> scores{};
    for (std::size_t student = 0; student < patterns.size(); ++student) {
        const std::string_view pattern = patterns[student];
        for (std::size_t question = 0; question < answers.size(); ++question) {
            if (pattern[question % pattern.size()] - '0' == answers[question]) ++scores[student];
        }
    }

    const int top_score = std::ranges::max(scores);
    std::vector<int> winners;
    for (std::size_t student = 0; student < scores.size(); ++student) {
        if (scores[student] == top_score) winners.push_back(static_cast<int>(student) + 1);
    }
    return winners;
}
