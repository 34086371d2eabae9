#pragma once

#include <span>
#include <vector>

#include "value/constraints/constraints.h"

namespace ricochet::inputs {

/// The conditions without `result`, as simple as they get: with defined names replaced, `not`
/// moved inward, `and` and chains split, and only `<`, `<=`, `==` and `!=` in comparisons.
std::vector<Expression> simple_conditions(const Constraints& constraints,
                                          std::span<const Condition> conditions);

/// A few lists of conditions, of which an input must meet one. A line such as
/// `len(a) == 0 or sorted(a)` gives a list for each of its sides.
std::vector<std::vector<Expression>> alternatives(const std::vector<Expression>& conditions);

bool mentions(const Expression& expression, Expression::Kind kind);
bool is_call(const Expression& expression, Function function);
bool is_comparison(const Expression& expression, Comparison comparison);

// These make expressions.
Expression literal(Value value);
/// An index variable that no line of the constraints has.
Expression new_index(int number);
Expression operation(Expression::Kind kind, Expression left, Expression right);
Expression item(Expression array, Expression index);
Expression call(Function function, std::vector<Expression> operands);
Expression compared(Expression left, Comparison comparison, Expression right);

}  // namespace ricochet::inputs
