#pragma once

#include "generator/values/builder/choices.h"

namespace ricochet::inputs {

/// Whether `mend_array` makes these keys distinct, so that items need not be tested as they come.
bool separates_afterwards(const Plan& plan, const Slot& slot, const Key& key);

/// Changes the array that was just filled, as little as it can, until it has its graph's
/// properties, distinct values, its totals and its order. Returns false if it cannot.
bool mend_array(Draft& draft, Choices& choices, const Site& site, Part wish, bool repairing);

/// The slot of the part that a key takes from most of an array's items.
const Slot& key_slot(const Plan& plan, const Slot& array, const Key& key);

}  // namespace ricochet::inputs
