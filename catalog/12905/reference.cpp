// Turns each cell into the side of the largest square that ends there. O(cells).

#include <algorithm>
#include <cstddef>
#include <vector>

int solution(std::vector<std::vector<int>> board) {
    int best = 0;
    for (std::size_t row = 0; row < board.size(); ++row) {
        for (std::size_t column = 0; column < board[row].size(); ++column) {
            int& side = board[row][column];
            if (side == 1 && row > 0 && column > 0) {
                const std::vector<int>& above = board[row - 1];
                side += std::min({above[column - 1], above[column], board[row][column - 1]});
            }
            best = std::max(best, side);
        }
    }
    return best * best;
}
