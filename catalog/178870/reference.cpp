// Slides a window over the positive numbers, and keeps the first of the shortest windows with the
// wanted sum. Returns nothing when there is none. O(n).

#include <vector>

std::vector<int> solution(const std::vector<int>& sequence, int wanted) {
    const int size = static_cast<int>(sequence.size());
    std::vector<int> best;
    int sum = 0;
    int first = 0;
    for (int last = 0; last < size; ++last) {
        sum += sequence[last];
        while (sum > wanted) sum -= sequence[first++];
        if (sum == wanted && (best.empty() || last - first < best[1] - best[0])) {
            best = {first, last};
        }
    }
    return best;
}
