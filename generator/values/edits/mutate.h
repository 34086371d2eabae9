#pragma once

#include <optional>

#include "generator/random.h"
#include "generator/values/sampler.h"

namespace ricochet::inputs {

/// Other valid arguments, a few random edits away. Nothing if several tries give none.
std::optional<Arguments> mutate(const Sampler& sampler, const Arguments& arguments, Random& random);

}  // namespace ricochet::inputs
