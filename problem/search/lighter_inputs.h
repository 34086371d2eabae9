#pragma once

#include "problem/input_source.h"

namespace ricochet {

/// Inputs with fewer items than a small one that no single edit shrinks: two edits at once, and new
/// ones. A failure may need two parts to change together, or show in a smaller input of another
/// form. `inputs` outlives the result.
Cases lighter_inputs(const InputSource& inputs, const Case& shrunk);

}  // namespace ricochet
