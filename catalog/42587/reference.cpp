// The queue keeps its circular order, so each priority takes one lap, starting just after the last
// process that ran. O(9 n).

#include <vector>

int solution(const std::vector<int>& priorities, int location) {
    constexpr int highest_priority = 9;
    const int count = static_cast<int>(priorities.size());
    int finished = 0;
    int front = 0;
    for (int priority = highest_priority; priority > 0; --priority) {
        const int start = front;
        for (int offset = 0; offset < count; ++offset) {
            const int process = (start + offset) % count;
            if (priorities[process] != priority) continue;
            ++finished;
            if (process == location) return finished;
            front = process + 1;
        }
    }
    return finished;
}
