#pragma once

#include "value/constraints/evaluation/operand.h"

namespace ricochet {

// Each takes linear time or nearly. A text counts as the array of its characters.

bool is_distinct(const Operand& sequence);
bool is_sorted(const Operand& sequence);
/// False unless the matrix is square.
bool is_symmetric(const Operand& matrix);

// An edge's ends are its first two items. These are false if an edge has fewer.

/// Also false if an end is not one of the nodes from `first` to `last`, or there is no node.
bool is_connected(const Operand& edges, WideInteger first, WideInteger last);
bool is_tree(const Operand& edges, WideInteger first, WideInteger last);
/// No loop, and no two edges between the same nodes in either direction.
bool is_simple(const Operand& edges);
/// No directed cycle.
bool is_acyclic(const Operand& edges);

}  // namespace ricochet
