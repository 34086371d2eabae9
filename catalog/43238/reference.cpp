// Binary search for the least time in which the desks together serve everyone.
// O(desks * log(people * time)).
#include <algorithm>
#include <vector>

namespace {

bool serves_all(const std::vector<int>& times, int people, long long deadline) {
    long long served = 0;
    for (const int time : times) {
        served += deadline / time;
        if (served >= people) return true;
    }
    return false;
}

}  // namespace

long long solution(int people, const std::vector<int>& times) {
    long long too_short = 0;
    long long enough = static_cast<long long>(std::ranges::min(times)) * people;
    while (enough - too_short > 1) {
        const long long middle = too_short + (enough - too_short) / 2;
        if (serves_all(times, people, middle)) {
            enough = middle;
        } else {
            too_short = middle;
        }
    }
    return enough;
}
