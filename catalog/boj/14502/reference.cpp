// Tries every three walls, and spreads the virus over a board of 8 by 8 bits.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <vector>

namespace {

using Cells = std::uint64_t;

int count_safe(Cells empty, Cells front) {
    constexpr Cells first_column = 0x0101010101010101;
    while (front != 0) {
        const Cells sideways = ((front << 1) & ~first_column) | ((front & ~first_column) >> 1);
        front = (sideways | front << 8 | front >> 8) & empty;
        empty ^= front;
    }
    return std::popcount(empty);
}

}  // namespace

int main() {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::array<Cells, 3> by_kind{};
    std::vector<Cells> spots;
    for (int at = 0, kind = 0; std::cin >> kind; ++at) {
        const Cells cell = Cells{1} << (at / columns * 8 + at % columns);
        by_kind[kind] |= cell;
        if (kind == 0) spots.push_back(cell);
    }
    int best = 0;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            for (std::size_t k = 0; k < j; ++k) {
                const Cells walls = spots[i] | spots[j] | spots[k];
                best = std::max(best, count_safe(by_kind[0] ^ walls, by_kind[2]));
            }
        }
    }
    std::cout << best << '\n';
    return 0;
}
