#pragma once

#include <cstdint>
#include <optional>

#include "generator/random.h"
#include "generator/values/builder/draft.h"
#include "generator/values/shapes/recipe.h"

namespace ricochet::inputs {

/// The reals of a domain that are whole or have few decimals. The salt says how many.
Domain coarse_reals(const Domain& domain, std::uint64_t salt);

/// A number that another argument holds, or with `sums` also a length or a sum of its items.
std::optional<Wide> shared_number(const Draft& draft, int parameter, bool sums, Random& random);

/// An argument that is one number, for an input of about so many items. Solutions may take that
/// many steps, so a small recipe seldom gives a high one.
Wide draw_scalar(const Draft& draft, int parameter, const Domain& allowed, const Recipe& recipe,
                 Wide items, std::uint64_t salt, Random& random);

}  // namespace ricochet::inputs
