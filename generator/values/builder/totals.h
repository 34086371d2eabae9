#pragma once

#include "generator/values/builder/choices.h"

namespace ricochet::inputs {

/// Changes the array that was just filled until a sum, count, minimum or maximum of it is allowed.
/// Returns false if it cannot.
bool meet_total(Draft& draft, Choices& choices, const Site& site, int total, bool repairing);

}  // namespace ricochet::inputs
