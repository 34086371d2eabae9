// A task that is done after the latest release starts a new one; any other joins it. O(n).

#include <cstddef>
#include <vector>

std::vector<int> solution(const std::vector<int>& progresses, const std::vector<int>& speeds) {
    std::vector<int> releases;
    int release_day = 0;
    for (std::size_t task = 0; task < progresses.size(); ++task) {
        const int remaining = 100 - progresses[task];
        const int done_day = (remaining + speeds[task] - 1) / speeds[task];
        if (done_day > release_day) {
            release_day = done_day;
            releases.push_back(0);
        }
        ++releases.back();
    }
    return releases;
}
