// Walks clockwise round each border, putting down the number that it carries and picking up the one
// that was there. O(cells + queries * (rows + columns)).

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

std::vector<int> solution(int rows, int columns, const std::vector<std::vector<int>>& queries) {
    std::vector<int> cells(rows * columns);
    std::iota(cells.begin(), cells.end(), 1);

    std::vector<int> minimums;
    minimums.reserve(queries.size());
    for (const auto& query : queries) {
        const int height = query[2] - query[0];
        const int width = query[3] - query[1];
        int position = (query[0] - 1) * columns + query[1] - 1;
        int carried = cells[position];
        int smallest = carried;
        const auto walk = [&](int steps, int stride) {
            for (int step = 0; step < steps; ++step) {
                position += stride;
                std::swap(carried, cells[position]);
                smallest = std::min(smallest, carried);
            }
        };
        walk(width, 1);
        walk(height, columns);
        walk(width, -1);
        walk(height, -columns);
        minimums.push_back(smallest);
    }
    return minimums;
}
