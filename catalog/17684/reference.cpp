// The dictionary is a trie whose nodes are numbered by their codes, with the empty word as 0. The
// message walks down it and starts over wherever it has to add a node. O(n).

#include <array>
#include <numeric>
#include <string>
#include <vector>

std::vector<int> solution(const std::string& message) {
    constexpr int letters = 26;
    std::vector<std::array<int, letters>> children(1 + letters);
    std::iota(children[0].begin(), children[0].end(), 1);

    std::vector<int> codes;
    int word = 0;
    for (const char symbol : message) {
        const int letter = symbol - 'A';
        if (children[word][letter] == 0) {
            codes.push_back(word);
            children[word][letter] = static_cast<int>(children.size());
            children.emplace_back();
            word = 0;
        }
        word = children[word][letter];
    }
    codes.push_back(word);
    return codes;
}
