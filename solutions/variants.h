#pragma once

#include <span>
#include <string_view>

#include "board/board.h"

namespace ricochet {

/// The answer when no sequence of moves stops on the goal.
inline constexpr int unreachable = -1;

struct Variant {
    std::string_view name;
    std::string_view description;
    std::string_view complexity;
    int (*solve)(const Board&);
};

/// Every solver, the baselines first.
std::span<const Variant> variants();

/// The fewest moves that stop on the goal, by the default variant.
int solve(const Board& board);

}  // namespace ricochet
