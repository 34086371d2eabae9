#pragma once

#include <memory>

#include "generator/values/input_space.h"
#include "generator/values/sampler.h"

namespace ricochet::inputs {

/// Edits of the arguments, each repaired if it must be. One is simpler if it has fewer items, or as
/// many and smaller values.
Inputs shrink(std::shared_ptr<const Sampler> sampler, const Arguments& arguments);

}  // namespace ricochet::inputs
