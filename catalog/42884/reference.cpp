// Takes the cars in order of exit, and puts a camera at the exit of each that has met none.
// O(n log n).

#include <algorithm>
#include <limits>
#include <vector>

int solution(std::vector<std::vector<int>> routes) {
    std::ranges::sort(routes, {}, [](const std::vector<int>& route) { return route.back(); });
    int cameras = 0;
    int last_camera = std::numeric_limits<int>::min();
    for (const std::vector<int>& route : routes) {
        if (route[0] <= last_camera) continue;
        ++cameras;
        last_camera = route[1];
    }
    return cameras;
}
