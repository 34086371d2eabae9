// Breadth-first search from all ripe tomatoes at once, in a box with a border. O(n m).

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <queue>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::cin >> columns >> rows;
    const std::size_t width = columns + 1;
    // A ripe tomato holds the day on which it ripened, counted from 1.
    std::vector<int> box((rows + 2) * width, -1);
    std::queue<std::size_t> ripe;
    for (std::size_t cell = width; cell < (rows + 1) * width; ++cell) {
        if (cell % width != columns) std::cin >> box[cell];
        if (box[cell] == 1) ripe.push(cell);
    }
    int days = 0;
    for (; !ripe.empty(); ripe.pop()) {
        const std::size_t cell = ripe.front();
        days = box[cell] - 1;
        for (const std::size_t next : {cell - 1, cell + 1, cell - width, cell + width}) {
            if (box[next] != 0) continue;
            box[next] = box[cell] + 1;
            ripe.push(next);
        }
    }
    std::cout << (std::ranges::count(box, 0) > 0 ? -1 : days) << '\n';
    return 0;
}
