#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "board/board.h"

namespace ricochet {

/// The family whose board number i is `nth_board(size, i)`, whatever the seed.
inline constexpr std::string_view exhaustive_family = "exhaustive";

/// How many valid boards have this size; nothing when 64 bits cannot count them.
std::optional<std::uint64_t> board_count(Size size);

/// Every board of a size once, those with fewer obstacles first, and then again.
Board nth_board(Size size, std::uint64_t index);

}  // namespace ricochet
