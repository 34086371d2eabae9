// Takes the jobs in order of request and keeps the waiting ones in a heap, shortest on top. The
// order among equally long jobs does not change the total. O(n log n).

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

int solution(std::vector<std::vector<int>> jobs) {
    std::ranges::sort(jobs);
    using Job = std::pair<int, int>;  // The duration, then the time of the request.
    std::priority_queue<Job, std::vector<Job>, std::greater<>> waiting;
    int now = 0;
    int total = 0;
    auto next = jobs.begin();
    while (next != jobs.end() || !waiting.empty()) {
        if (waiting.empty()) now = std::max(now, next->front());
        for (; next != jobs.end() && next->front() <= now; ++next) {
            waiting.emplace(next->back(), next->front());
        }
        const auto [duration, requested] = waiting.top();
        waiting.pop();
        now += duration;
        total += now - requested;
    }
    return total / static_cast<int>(jobs.size());
}
