#pragma once

#include "generator/values/plan/plan.h"

namespace ricochet::inputs {

/// Gathers what applies to each node, and orders the parameters, once the ranges are known.
void make_slots(Plan& plan);

/// The slot of a leaf or an array within an argument.
const Slot& slot_of(const Plan& plan, int parameter, Part part);

/// Whether the nodes are rows of a few numbers or strings, so that columns mean different things.
bool is_record(const Plan& plan, const Slot& slot);

}  // namespace ricochet::inputs
