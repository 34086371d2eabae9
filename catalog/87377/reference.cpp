// Solves each pair of lines by Cramer's rule. O(n^2).

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace {

struct Star {
    long long x = 0;
    long long y = 0;
};

long long cross(const std::vector<int>& one, const std::vector<int>& other, int first, int second) {
    return 1LL * one[first] * other[second] - 1LL * one[second] * other[first];
}

}  // namespace

std::vector<std::string> solution(const std::vector<std::vector<int>>& line) {
    constexpr int longest_side = 1000;
    std::vector<Star> stars;
    for (std::size_t i = 0; i < line.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const long long divisor = cross(line[i], line[j], 0, 1);
            const Star scaled{cross(line[i], line[j], 1, 2), cross(line[i], line[j], 2, 0)};
            if (divisor != 0 && scaled.x % divisor == 0 && scaled.y % divisor == 0)
                stars.push_back({scaled.x / divisor, scaled.y / divisor});
        }
    }
    if (stars.empty()) return {};
    const auto [left, right] = std::ranges::minmax(stars, {}, &Star::x);
    const auto [bottom, top] = std::ranges::minmax(stars, {}, &Star::y);
    if (right.x - left.x >= longest_side || top.y - bottom.y >= longest_side) return {};
    std::vector<std::string> picture(top.y - bottom.y + 1, std::string(right.x - left.x + 1, '.'));
    for (const Star& star : stars) picture[top.y - star.y][star.x - left.x] = '*';
    return picture;
}
