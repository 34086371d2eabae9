// Keeps what is left on a stack; a letter equal to the top removes it. O(n).
#include <string>

int solution(const std::string& text) {
    std::string left;
    for (const char letter : text) {
        if (!left.empty() && left.back() == letter) {
            left.pop_back();
        } else {
            left.push_back(letter);
        }
    }
    return left.empty() ? 1 : 0;
}
