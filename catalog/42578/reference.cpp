// Each kind offers its items or nothing, and the one outfit of nothing at all is left out. Thirty
// items make fewer than 2^30 outfits. O(n) expected.

#include <string>
#include <unordered_map>
#include <vector>

int solution(const std::vector<std::vector<std::string>>& clothes) {
    std::unordered_map<std::string, int> items_of_kind;
    for (const std::vector<std::string>& item : clothes) ++items_of_kind[item[1]];
    int outfits = 1;
    for (const auto& [kind, items] : items_of_kind) outfits *= items + 1;
    return outfits - 1;
}
