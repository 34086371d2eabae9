// Closes "beats" transitively with Warshall's algorithm on bit sets. A boxer's rank is known when
// every other is above or below. O(n^3 / 64).

#include <bitset>
#include <vector>

int solution(int boxers, const std::vector<std::vector<int>>& results) {
    constexpr int most_boxers = 100;
    std::vector<std::bitset<most_boxers>> beats(boxers);
    for (const std::vector<int>& result : results) beats[result[0] - 1].set(result[1] - 1);
    for (int middle = 0; middle < boxers; ++middle) {
        for (auto& beaten : beats) {
            if (beaten[middle]) beaten |= beats[middle];
        }
    }

    int ranked = 0;
    for (int boxer = 0; boxer < boxers; ++boxer) {
        int compared = 0;
        for (int other = 0; other < boxers; ++other) {
            if (beats[boxer][other] || beats[other][boxer]) ++compared;
        }
        if (compared == boxers - 1) ++ranked;
    }
    return ranked;
}
