// A stack holds the moments whose price has not dropped yet; each new price settles the
// dearer ones on top. O(n).
#include <vector>

std::vector<int> solution(const std::vector<int>& prices) {
    const int count = static_cast<int>(prices.size());
    std::vector<int> durations(count);
    std::vector<int> holding;
    for (int now = 0; now < count; ++now) {
        while (!holding.empty() && prices[holding.back()] > prices[now]) {
            durations[holding.back()] = now - holding.back();
            holding.pop_back();
        }
        holding.push_back(now);
    }
    for (const int start : holding) durations[start] = count - 1 - start;
    return durations;
}
