// A set of columns is unique when it includes, for every two rows, a column in which they differ.
// Sets are tried in increasing order of their masks, so subsets come first.
// O(2^columns * (rows^2 + keys)).

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace {

using Row = std::vector<std::string>;

unsigned differing_columns(const Row& first, const Row& second) {
    unsigned columns = 0;
    for (std::size_t column = 0; column < first.size(); ++column) {
        if (first[column] != second[column]) columns |= 1U << column;
    }
    return columns;
}

}  // namespace

int solution(const std::vector<std::vector<std::string>>& relation) {
    std::vector<unsigned> differences;
    for (std::size_t i = 0; i < relation.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            differences.push_back(differing_columns(relation[i], relation[j]));
        }
    }

    const unsigned all_columns = (1U << relation.front().size()) - 1;
    std::vector<unsigned> keys;
    for (unsigned columns = 1; columns <= all_columns; ++columns) {
        const auto overlaps = [columns](unsigned other) { return (columns & other) != 0; };
        const auto includes = [columns](unsigned key) { return (columns & key) == key; };
        if (std::ranges::all_of(differences, overlaps) && std::ranges::none_of(keys, includes)) {
            keys.push_back(columns);
        }
    }
    return static_cast<int>(keys.size());
}
