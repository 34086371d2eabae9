#pragma once

#include <cstdint>
#include <optional>

#include "generator/values/sampler.h"

namespace ricochet::inputs {

/// Valid arguments in the same pattern, with arrays of about `factor` times the items. Where no
/// array can change its length, it is the numbers that are multiplied. `way` says how a pattern
/// goes on; neighbouring ways differ most.
std::optional<Arguments> resize(const Sampler& sampler, const Arguments& arguments, double factor,
                                std::uint64_t way);

}  // namespace ricochet::inputs
