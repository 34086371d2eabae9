// Cuts the minerals that the picks can reach into runs of five, and gives the best picks to the
// runs with most diamonds, then most iron. O(n log n).

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

namespace {

// One number each for diamond, iron and stone.
using ByMineral = std::array<int, 3>;

constexpr std::size_t uses_per_pick = 5;
constexpr std::array<ByMineral, 3> fatigue_by_pick{{{1, 1, 1}, {5, 1, 1}, {25, 5, 1}}};

std::size_t kind_of(const std::string& mineral) {
    if (mineral == "diamond") return 0;
    return mineral == "iron" ? 1 : 2;
}

}  // namespace

int solution(std::vector<int> picks, const std::vector<std::string>& minerals) {
    const std::size_t pick_count = std::reduce(picks.begin(), picks.end());
    const std::size_t mined = std::min(minerals.size(), pick_count * uses_per_pick);
    std::vector<ByMineral> runs(pick_count);
    for (std::size_t i = 0; i < mined; ++i) ++runs[i / uses_per_pick][kind_of(minerals[i])];
    std::ranges::sort(runs, std::greater{});

    int fatigue = 0;
    std::size_t pick = 0;
    for (const ByMineral& run : runs) {
        while (picks[pick] == 0) ++pick;
        --picks[pick];
        fatigue += std::inner_product(run.begin(), run.end(), fatigue_by_pick[pick].begin(), 0);
    }
    return fatigue;
}
