#include "generator/boards/enumeration.h"

#include <limits>
#include <string>
#include <utility>

namespace ricochet {
namespace {

constexpr std::uint64_t too_many = std::numeric_limits<std::uint64_t>::max();

/// The ways to place R and G.
std::uint64_t placements(Size size) {
    return static_cast<std::uint64_t>(size.cells()) * (size.cells() - 1);
}

/// The binomial coefficient, or `too_many` where that is more than any layout's rank.
std::uint64_t choose(int n, int k) {
    if (k > n) return 0;
    std::uint64_t result = 1;
    for (int i = 1; i <= k; ++i) {
        if (__builtin_mul_overflow(result, n - k + i, &result)) return too_many;
        result /= i;
    }
    return result;
}

/// Layout number `rank` of obstacles on `length` cells, by the combinatorial number system.
std::string nth_layout(int length, std::uint64_t rank) {
    int obstacles = 0;
    while (rank >= choose(length, obstacles)) rank -= choose(length, obstacles++);

    std::string cells(length, open_cell);
    for (int cell = length - 1; obstacles > 0; --cell) {
        const std::uint64_t without_it = choose(cell, obstacles);
        if (rank < without_it) continue;
        cells[cell] = obstacle_cell;
        rank -= without_it;
        --obstacles;
    }
    return cells;
}

}  // namespace

std::optional<std::uint64_t> board_count(Size size) {
    const int free_cells = size.cells() - 2;
    if (free_cells >= 64 || placements(size) > too_many >> free_cells) return std::nullopt;
    return placements(size) << free_cells;
}

Board nth_board(Size size, std::uint64_t index) {
    if (const auto count = board_count(size)) index %= *count;
    const std::uint64_t placement = index % placements(size);
    std::string cells = nth_layout(size.cells() - 2, index / placements(size));
    cells.insert(placement % (size.cells() - 1), 1, goal_cell);
    cells.insert(placement / (size.cells() - 1), 1, start_cell);
    return {size, std::move(cells)};
}

}  // namespace ricochet
