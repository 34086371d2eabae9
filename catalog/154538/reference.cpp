// Every operation makes the number larger, so the fewest steps to each number follow from those to
// the smaller ones. O(goal).

#include <algorithm>
#include <limits>
#include <vector>

int solution(int start, int goal, int addend) {
    constexpr int unreachable = std::numeric_limits<int>::max();
    std::vector<int> steps(goal + 1, unreachable);
    steps[start] = 0;
    for (int number = start; number < goal; ++number) {
        if (steps[number] == unreachable) continue;
        for (const int next : {number + addend, number * 2, number * 3}) {
            if (next <= goal) steps[next] = std::min(steps[next], steps[number] + 1);
        }
    }
    return steps[goal] == unreachable ? -1 : steps[goal];
}
