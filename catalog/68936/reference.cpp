// Starts with a leaf for every cell and merges upwards in place: a block's top left cell stands for
// the block, and four equal quarters make three leaves fewer. O(cells).

#include <cstddef>
#include <vector>

std::vector<int> solution(std::vector<std::vector<int>> grid) {
    constexpr int mixed = -1;
    std::vector<int> leaves(2);
    for (const std::vector<int>& row : grid) {
        for (const int value : row) ++leaves[value];
    }
    for (std::size_t half = 1; half < grid.size(); half *= 2) {
        for (std::size_t top = 0; top < grid.size(); top += 2 * half) {
            for (std::size_t left = 0; left < grid.size(); left += 2 * half) {
                int& block = grid[top][left];
                if (block != grid[top][left + half]) block = mixed;
                if (block != grid[top + half][left]) block = mixed;
                if (block != grid[top + half][left + half]) block = mixed;
                if (block != mixed) leaves[block] -= 3;
            }
        }
    }
    return leaves;
}
