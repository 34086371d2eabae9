// Hierholzer's algorithm, always taking the alphabetically first ticket left. An airport with
// no ticket left is the last of those not yet placed. O(n log n).
#include <algorithm>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

std::vector<std::string> solution(const std::vector<std::vector<std::string>>& tickets) {
    std::unordered_map<std::string, std::multiset<std::string>> departures;
    for (const auto& ticket : tickets) departures[ticket[0]].insert(ticket[1]);

    std::vector<std::string> route;
    std::vector<std::string> trail{"ICN"};
    while (!trail.empty()) {
        auto& destinations = departures[trail.back()];
        if (destinations.empty()) {
            route.push_back(trail.back());
            trail.pop_back();
        } else {
            const auto next = destinations.begin();
            trail.push_back(*next);
            destinations.erase(next);
        }
    }
    std::ranges::reverse(route);
    return route;
}
