// The ways to a dry cell are those to the cell above plus those to the cell on its left; one
// row of counts is kept. O(width * height).
#include <vector>

int solution(int width, int height, const std::vector<std::vector<int>>& puddles) {
    constexpr int modulus = 1'000'000'007;
    std::vector flooded(height + 1, std::vector<bool>(width + 1));
    for (const auto& puddle : puddles) flooded[puddle[1]][puddle[0]] = true;

    std::vector<int> ways(width + 1);
    ways[1] = 1;
    for (int y = 1; y <= height; ++y) {
        for (int x = 1; x <= width; ++x) {
            ways[x] = flooded[y][x] ? 0 : (ways[x] + ways[x - 1]) % modulus;
        }
    }
    return ways[width];
}
