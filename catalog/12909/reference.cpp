// Tracks how many parentheses are open: never fewer than none, and none at the end. O(n).

#include <string>

bool solution(const std::string& text) {
    int depth = 0;
    for (const char parenthesis : text) {
        depth += parenthesis == '(' ? 1 : -1;
        if (depth < 0) return false;
    }
    return depth == 0;
}
