#pragma once

#include <vector>

#include "generator/boards/drafts/draft.h"
#include "generator/boards/drafts/scores.h"

namespace ricochet {

/// The candidate with the highest score, the first of equals. Costs a search for each.
Draft best_of(std::vector<Draft> candidates, Score score);

/// Hill climbing: toggles a few random cells, and keeps each change that does not lower the
/// score. What a construction guarantees therefore holds for every seed.
void climb(Draft& draft, Score score, Random& random);

}  // namespace ricochet
