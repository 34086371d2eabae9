#pragma once

#include "value/constraints/evaluation/operand.h"
#include "value/constraints/expression.h"

namespace ricochet {

/// Applies one of the operations from `add` to `power`. On integers, `/` and `%` floor. Integers
/// are exact to 128 bits; beyond that a result is huge or undefined, but never wrong.
Operand calculate(Expression::Kind operation, const Operand& left, const Operand& right);

Operand negated(const Operand& number);

}  // namespace ricochet
