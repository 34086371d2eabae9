// A teleport shifts the position left by one bit for free, so each set bit costs one step. O(1).

#include <bit>

int solution(int distance) {
    return std::popcount(static_cast<unsigned>(distance));
}
