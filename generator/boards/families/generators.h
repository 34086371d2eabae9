#pragma once

#include <cstdint>

#include "board/board.h"

// One function a family. Each file opens with how its boards are made and what that costs.
namespace ricochet {

Board generate_uniform(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_far(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_reachable(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_near_miss(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_edges(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_exhaustive(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_deep(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_many_routes(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_long_slides(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_many_stops(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_wide_levels(Size size, std::uint64_t seed, std::uint64_t index);
Board generate_long_queues(Size size, std::uint64_t seed, std::uint64_t index);

}  // namespace ricochet
