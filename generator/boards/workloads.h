#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "board/board.h"

namespace ricochet {

/// The names of the 100x100 workloads that the benchmarks and `compare` time.
std::span<const std::string_view> workload_names();

/// At least 64 different boards: repeating one would train the branch predictor.
/// Smaller sides, from 6 up, serve to show growth.
std::vector<Board> workload_boards(std::string_view name, int side = max_side);

}  // namespace ricochet
