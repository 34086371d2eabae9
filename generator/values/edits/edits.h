#pragma once

#include <memory>
#include <optional>

#include "generator/values/input_space.h"
#include "generator/values/sampler.h"

// Each of these edits valid arguments with no regard to the constraints, and then repairs them.

namespace ricochet::inputs {

/// Simpler arguments, the boldest edits first. An input is simpler if it has fewer items, or as
/// many and smaller values.
Inputs shrink(std::shared_ptr<const Sampler> sampler, const Arguments& arguments);

/// Other valid arguments, a few random edits away. Nothing if several tries give none.
std::optional<Arguments> mutate(const Sampler& sampler, const Arguments& arguments, Random& random);

/// Other valid arguments in which the constant is a number, a character's code, or the length of an
/// array or a string. Nothing if several tries give none.
std::optional<Arguments> plant(const Sampler& sampler, const Arguments& arguments,
                               const Planting& planting, Random& random);

/// Valid arguments in the same pattern, with arrays of about `factor` times the items. Where no
/// array can change its length, it is the numbers that are multiplied. `way` says how a pattern
/// goes on; neighbouring ways differ most.
std::optional<Arguments> resize(const Sampler& sampler, const Arguments& arguments, double factor,
                                std::uint64_t way);

}  // namespace ricochet::inputs
