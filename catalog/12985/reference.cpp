// Counted from zero, a player's number loses its last bit in every round, so two players meet when
// the highest bit in which they differ goes. O(1).

#include <bit>

int solution(int /*players*/, int first, int second) {
    const auto differing = static_cast<unsigned>((first - 1) ^ (second - 1));
    return static_cast<int>(std::bit_width(differing));
}
