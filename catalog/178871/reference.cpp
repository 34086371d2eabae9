// Keeps each runner's place in a hash table, so that a call is one swap. O(runners + calls)
// expected. Returns no runners if the leader is called, which a valid input never does.

#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

std::vector<std::string> solution(std::vector<std::string> runners,
                                  const std::vector<std::string>& calls) {
    std::unordered_map<std::string, std::size_t> place_of;
    for (std::size_t i = 0; i < runners.size(); ++i) place_of[runners[i]] = i;
    for (const std::string& name : calls) {
        std::size_t& place = place_of.at(name);
        if (place == 0) return {};
        ++place_of.at(runners[place - 1]);
        std::swap(runners[place - 1], runners[place]);
        --place;
    }
    return runners;
}
