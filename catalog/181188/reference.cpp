// Takes the open intervals by right end, and fires just before the end of each one that the last
// shot missed. O(n log n).

#include <algorithm>
#include <utility>
#include <vector>

int solution(const std::vector<std::vector<int>>& targets) {
    std::vector<std::pair<int, int>> intervals;
    intervals.reserve(targets.size());
    for (const auto& target : targets) intervals.emplace_back(target[0], target[1]);
    std::ranges::sort(intervals, {}, &std::pair<int, int>::second);

    int shots = 0;
    int last_shot = -1;
    for (const auto& [start, end] : intervals) {
        if (start >= last_shot) {
            ++shots;
            last_shot = end;
        }
    }
    return shots;
}
