// Plays the game with a set of the words said, up to the first that breaks a rule.
// O(total length).
#include <string>
#include <unordered_set>
#include <vector>

std::vector<int> solution(int players, const std::vector<std::string>& words) {
    std::unordered_set<std::string> said{words.front()};
    for (int turn = 1; turn < static_cast<int>(words.size()); ++turn) {
        const bool follows = words[turn].front() == words[turn - 1].back();
        const bool is_new = said.insert(words[turn]).second;
        if (!follows || !is_new) return {turn % players + 1, turn / players + 1};
    }
    return {0, 0};
}
