#include "value/constraints/evaluate.h"

#include <algorithm>

#include "value/constraints/evaluation/evaluator.h"

namespace ricochet {

std::optional<Value> evaluate(const Constraints& constraints, const Expression& expression,
                              const Arguments& arguments, std::span<const std::int64_t> indexes) {
    Evaluator evaluator(constraints.definitions(), arguments);
    const Operand operand = evaluator.value_at(expression, indexes);
    std::optional<Value> value = value_of(operand);
    if (value || !real_of(operand)) return value;
    return std::is_lt(compare(operand, Operand::integer(0))) ? INT64_MIN : INT64_MAX;
}

bool holds(const Constraints& constraints, const Condition& condition, const Arguments& arguments) {
    return Evaluator(constraints.definitions(), arguments).holds(condition);
}

}  // namespace ricochet
