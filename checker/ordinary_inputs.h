#pragma once

#include <cstdint>
#include <vector>

#include "problem/problem.h"

namespace ricochet {

/// An input of up to this size is small.
inline constexpr std::uint64_t largest_small_size = 100;

/// As the problem's editor counts it, or else the weight.
std::uint64_t input_size(const Problem& problem, const Case& test_case);

/// Up to `count` different inputs from the problem's plain random families, with sizes spread from
/// `least` to `most`. They are the same in every run, and have no answers yet. A problem whose
/// inputs have no sizes gives the lighter half of what it makes.
std::vector<Case> ordinary_inputs(const Problem& problem, std::uint64_t least, std::uint64_t most,
                                  std::uint64_t count);

}  // namespace ricochet
