// Counts the people of each weight. Partners weigh the same, or stand in the ratio 1:2, 2:3 or
// 3:4. O(n + heaviest weight).
#include <array>
#include <utility>
#include <vector>

long long solution(const std::vector<int>& weights) {
    constexpr int heaviest = 1000;
    constexpr std::array<std::pair<int, int>, 3> ratios{{{1, 2}, {2, 3}, {3, 4}}};
    std::vector<long long> people(heaviest + 1);
    for (const int weight : weights) ++people[weight];

    long long pairs = 0;
    for (const long long alike : people) pairs += alike * (alike - 1) / 2;
    for (const auto& [light, heavy] : ratios) {
        for (int unit = 1; unit * heavy <= heaviest; ++unit) {
            pairs += people[unit * light] * people[unit * heavy];
        }
    }
    return pairs;
}
