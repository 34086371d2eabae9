// Moves the cut from left to right, keeping the number of kinds on either side. O(n).
#include <algorithm>
#include <vector>

int solution(const std::vector<int>& topping) {
    const int kinds = *std::ranges::max_element(topping) + 1;
    std::vector<int> on_left(kinds);
    std::vector<int> on_right(kinds);
    int left_kinds = 0;
    int right_kinds = 0;
    for (const int kind : topping) {
        if (on_right[kind]++ == 0) ++right_kinds;
    }

    int fair_cuts = 0;
    for (const int kind : topping) {
        if (on_left[kind]++ == 0) ++left_kinds;
        if (--on_right[kind] == 0) --right_kinds;
        if (left_kinds == right_kinds) ++fair_cuts;
    }
    return fair_cuts;
}
