// Each letter turns the shorter way. The cursor leaves out one run of A's: it visits the letters on
// one side of the run, comes back, and visits those on the other side. O(n^2) for n <= 20.

#include <algorithm>
#include <string>

int solution(const std::string& name) {
    const int length = static_cast<int>(name.size());
    int turns = 0;
    int moves = length - 1;
    for (int right = 0; right < length; ++right) {
        turns += std::min(name[right] - 'A', 'Z' - name[right] + 1);
        int next = right + 1;
        while (next < length && name[next] == 'A') ++next;
        const int left = length - next;
        moves = std::min({moves, 2 * right + left, 2 * left + right});
    }
    return turns + moves;
}
