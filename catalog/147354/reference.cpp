// Sorts the rows, then folds the sums of remainders in the range. O(n log n + cells).
#include <algorithm>
#include <vector>

int solution(std::vector<std::vector<int>> data, int column, int row_begin, int row_end) {
    std::ranges::sort(data, [key = column - 1](const auto& left, const auto& right) {
        if (left[key] != right[key]) return left[key] < right[key];
        return left[0] > right[0];
    });

    int hash = 0;
    for (int row = row_begin; row <= row_end; ++row) {
        int sum = 0;
        for (const int value : data[row - 1]) sum += value % row;
        hash ^= sum;
    }
    return hash;
}
