// Cuts the text wherever it is balanced. A correct piece goes to the front as it is; any other
// wraps all that follows it, so its closing part waits on a stack. O(n).

#include <cstddef>
#include <string>
#include <vector>

namespace {

std::string flipped(std::string text) {
    for (char& bracket : text) bracket = bracket == '(' ? ')' : '(';
    return text;
}

}  // namespace

std::string solution(const std::string& text) {
    std::string repaired;
    std::vector<std::string> endings;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t end = 0; end < text.size(); ++end) {
        depth += text[end] == '(' ? 1 : -1;
        if (depth != 0) continue;
        const std::string piece = text.substr(start, end + 1 - start);
        start = end + 1;
        if (piece.front() == '(') {
            repaired += piece;
        } else {
            repaired += '(';
            endings.push_back(')' + flipped(piece.substr(1, piece.size() - 2)));
        }
    }
    for (; !endings.empty(); endings.pop_back()) repaired += endings.back();
    return repaired;
}
