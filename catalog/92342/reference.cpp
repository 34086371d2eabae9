// Tries every set of rings to win, each with one arrow more than the rival's. Arrows left over
// go to the ring worth nothing, as the tie-break prefers. O(2^10 * 10).
#include <algorithm>
#include <vector>

namespace {

constexpr int scoring_rings = 10;

bool hits_lower(const std::vector<int>& shots, const std::vector<int>& other) {
    return std::lexicographical_compare(other.rbegin(), other.rend(), shots.rbegin(), shots.rend());
}

}  // namespace

std::vector<int> solution(int arrows, const std::vector<int>& rival) {
    std::vector<int> best{-1};
    int best_margin = 0;
    for (int won = 0; won < (1 << scoring_rings); ++won) {
        std::vector<int> shots(scoring_rings + 1);
        int spare = arrows;
        int margin = 0;
        for (int ring = 0; ring < scoring_rings; ++ring) {
            const int points = scoring_rings - ring;
            if ((won >> ring) & 1) {
                shots[ring] = rival[ring] + 1;
                spare -= shots[ring];
                margin += points;
            } else if (rival[ring] > 0) {
                margin -= points;
            }
        }
        if (spare < 0 || margin <= 0) continue;
        shots.back() = spare;
        if (margin > best_margin || (margin == best_margin && hits_lower(shots, best))) {
            best_margin = margin;
            best = shots;
        }
    }
    return best;
}
