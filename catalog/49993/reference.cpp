// A tree is possible when its skills that belong to the chain form a prefix of the chain.
// O(total length * chain length).
#include <algorithm>
#include <string>
#include <vector>

int solution(const std::string& chain, const std::vector<std::string>& skill_trees) {
    const auto possible = [&chain](const std::string& tree) {
        std::string learned;
        for (const char skill : tree) {
            if (chain.find(skill) != std::string::npos) learned.push_back(skill);
        }
        return chain.starts_with(learned);
    };
    return static_cast<int>(std::ranges::count_if(skill_trees, possible));
}
