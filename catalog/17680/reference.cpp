// Keeps the cached names in order of last use, the oldest first. O(n * cache size).
#include <algorithm>
#include <cctype>
#include <deque>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr int hit_time = 1;
constexpr int miss_time = 5;

std::string lower_case(std::string name) {
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    return name;
}

}  // namespace

int solution(int cache_size, const std::vector<std::string>& cities) {
    std::deque<std::string> cache;
    int total_time = 0;
    for (const std::string& city : cities) {
        std::string name = lower_case(city);
        const auto found = std::ranges::find(cache, name);
        const bool hit = found != cache.end();
        total_time += hit ? hit_time : miss_time;
        if (hit) cache.erase(found);
        cache.push_back(std::move(name));
        if (std::cmp_greater(cache.size(), cache_size)) cache.pop_front();
    }
    return total_time;
}
