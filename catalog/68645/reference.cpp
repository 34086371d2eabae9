// Walks the spiral: its sides go down, right and up in turn, each one cell shorter than the
// last. O(n^2).
#include <array>
#include <utility>
#include <vector>

std::vector<int> solution(int n) {
    constexpr std::array<std::pair<int, int>, 3> steps{{{1, 0}, {0, 1}, {-1, -1}}};
    std::vector<int> cells(n * (n + 1) / 2);
    int row = -1;
    int column = 0;
    int number = 0;
    for (int side = 0; side < n; ++side) {
        const auto [down, right] = steps[side % 3];
        for (int remaining = n - side; remaining > 0; --remaining) {
            row += down;
            column += right;
            cells[row * (row + 1) / 2 + column] = ++number;
        }
    }
    return cells;
}
