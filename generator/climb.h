#pragma once

#include <cstdint>
#include <span>

#include "generator/draft.h"
#include "generator/stops.h"

namespace ricochet {

/// How hard the stops of a draft make it for one kind of solver.
using Score = std::int64_t (*)(std::span<const Stop> stops);

/// Hill climbing: toggles a few random cells, and keeps each change that does not lower the
/// score. What a construction guarantees therefore holds for every seed.
void climb(Draft& draft, Score score, Random& random);

}  // namespace ricochet
