// Marks the four corners of each skill, and takes prefix sums both ways. O(cells + skills).

#include <cstddef>
#include <vector>

int solution(const std::vector<std::vector<int>>& board,
             const std::vector<std::vector<int>>& skills) {
    const std::size_t width = board[0].size();
    std::vector corners(board.size() + 1, std::vector<int>(width + 1));
    for (const auto& skill : skills) {
        const int change = skill[0] == 1 ? -skill[5] : skill[5];
        corners[skill[1]][skill[2]] += change;
        corners[skill[1]][skill[4] + 1] -= change;
        corners[skill[3] + 1][skill[2]] -= change;
        corners[skill[3] + 1][skill[4] + 1] += change;
    }
    std::vector<int> changes(width);
    int standing = 0;
    for (std::size_t row = 0; row < board.size(); ++row) {
        int running = 0;
        for (std::size_t column = 0; column < width; ++column) {
            running += corners[row][column];
            changes[column] += running;
            if (board[row][column] + changes[column] > 0) ++standing;
        }
    }
    return standing;
}
