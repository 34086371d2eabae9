// Crosses the finishers off a count of the starters. O(n) expected. Returns "" if a name finishes
// more often than it started, which a valid input never has.

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

std::string solution(const std::vector<std::string>& starters,
                     const std::vector<std::string>& finishers) {
    std::unordered_map<std::string_view, int> running;
    for (const std::string& name : starters) ++running[name];
    for (const std::string& name : finishers) {
        if (--running[name] < 0) return "";
    }
    for (const std::string& name : starters) {
        if (running[name] > 0) return name;
    }
    return "";
}
