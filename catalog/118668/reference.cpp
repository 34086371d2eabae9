// The least time to each pair of skills, both capped at what is needed. O(150^2 problems).

#include <algorithm>
#include <vector>

int solution(int theory, int coding, std::vector<std::vector<int>> problems) {
    int last_row = theory;
    int last_column = coding;
    for (const auto& problem : problems) {
        last_row = std::max(last_row, problem[0]);
        last_column = std::max(last_column, problem[1]);
    }
    // Studying is a problem that needs nothing.
    problems.push_back({0, 0, 1, 0, 1});
    problems.push_back({0, 0, 0, 1, 1});
    std::vector times(last_row + 1, std::vector<int>(last_column + 1, last_row + last_column));
    times[theory][coding] = 0;
    for (int row = theory; row <= last_row; ++row) {
        for (int column = coding; column <= last_column; ++column) {
            for (const auto& problem : problems) {
                if (row < problem[0] || column < problem[1]) continue;
                std::vector<int>& next_row = times[std::min(last_row, row + problem[2])];
                int& time = next_row[std::min(last_column, column + problem[3])];
                time = std::min(time, times[row][column] + problem[4]);
            }
        }
    }
    return times[last_row][last_column];
}
