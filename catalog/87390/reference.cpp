// A cell holds the larger of its row and its column, counted from one. O(right - left).

#include <algorithm>
#include <vector>

std::vector<int> solution(int side, long long left, long long right) {
    std::vector<int> slice;
    slice.reserve(right - left + 1);
    for (long long index = left; index <= right; ++index) {
        const long long row = index / side;
        const long long column = index % side;
        slice.push_back(static_cast<int>(std::max(row, column)) + 1);
    }
    return slice;
}
