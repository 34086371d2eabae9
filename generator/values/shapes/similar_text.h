#pragma once

#include "generator/random.h"
#include "generator/values/builder/draft.h"

namespace ricochet::inputs {

/// A string that this argument or another one already has, or no part.
Part earlier_text(const Draft& draft, int parameter, Random& random);

/// The text after one edit, such as a prefix or a rotation of it. A character that is to be drawn
/// anew is negative.
FlatValue similar_text(Part text, Random& random);

}  // namespace ricochet::inputs
