#pragma once

#include "value/constraints/evaluation/operand.h"
#include "value/constraints/evaluation/tally.h"

namespace ricochet {

// These look through nested arrays.

/// A boolean counts as 0 or 1.
Operand sum_of(const Operand& operand);

/// Replaces `best` with any scalar within `operand` that stands in the `wanted` order to it. An
/// undefined `best` is replaced by the first.
void keep_extreme(Operand& best, const Operand& operand, std::partial_ordering wanted);

/// How many whole items within `where` equal `what`. A single character is counted in texts too.
std::size_t count_of(const Operand& where, const Operand& what);

/// Adds what `count_of` would find to `tally`: the arrays within `where`, or else the scalars.
void tally_nested(OperandTally& tally, const Operand& where, bool arrays);

bool is_character(const Operand& operand);

}  // namespace ricochet
