#include "generator/values/plan/expressions.h"

#include <algorithm>

#include "base/vectors.h"

namespace ricochet::inputs {
namespace {

// NOLINTBEGIN(misc-no-recursion): expressions nest

using Form = Expression::Kind;

Expression combined(Form kind, std::vector<Expression> operands) {
    Expression expression;
    expression.kind = kind;
    expression.operands = std::move(operands);
    return expression;
}

Expression without_names(Expression expression, const Constraints& constraints, bool in_name) {
    if (expression.kind == Form::defined_name)
        return without_names(constraints.definitions()[expression.slot].expression, constraints,
                             true);
    // A name stands for the first value of its definition.
    if (in_name && expression.kind == Form::index_variable) return literal(0);
    for (Expression& operand : expression.operands)
        operand = without_names(std::move(operand), constraints, in_name);
    return expression;
}

/// `all` is false for alternatives. Those of the same kind within are taken apart.
Expression junction(bool all, std::vector<Expression> operands) {
    Expression whole = combined(all ? Form::logical_and : Form::logical_or, {});
    for (Expression& operand : operands) {
        if (operand.kind == whole.kind)
            whole.operands = joined(std::move(whole.operands), operand.operands);
        else
            whole.operands.push_back(std::move(operand));
    }
    if (whole.operands.size() == 1) return whole.operands.front();
    return whole;
}

Expression simple_comparison(const Expression& left, Comparison comparison, const Expression& right,
                             bool negate) {
    if (comparison == Comparison::at_least)
        return simple_comparison(right, Comparison::at_most, left, negate);
    if (comparison == Comparison::greater)
        return simple_comparison(right, Comparison::less, left, negate);
    if (negate && comparison == Comparison::less) return compared(right, Comparison::at_most, left);
    if (negate && comparison == Comparison::at_most) return compared(right, Comparison::less, left);
    if (comparison == Comparison::less || comparison == Comparison::at_most)
        return compared(left, comparison, right);
    const bool equal = (comparison == Comparison::equal) != negate;
    if (left.kind == Form::list && right.kind != Form::list)
        return simple_comparison(right, comparison, left, negate);
    if (right.kind != Form::list)
        return compared(left, equal ? Comparison::equal : Comparison::unequal, right);
    std::vector<Expression> columns;
    columns.reserve(right.operands.size());
    for (int column = 0; const Expression& wanted : right.operands) {
        columns.push_back(
            simple_comparison(item(left, literal(column++)), comparison, wanted, negate));
    }
    return junction(equal, std::move(columns));
}

Expression simple_membership(const Expression& expression, bool negate, bool whole_line) {
    const Expression& subject = expression.operands[0];
    const Expression& items = expression.operands[1];
    const bool inside = (expression.kind == Form::in) != negate;
    if (items.kind == Form::list) {
        std::vector<Expression> tests;
        tests.reserve(items.operands.size());
        for (const Expression& other : items.operands)
            tests.push_back(simple_comparison(subject, Comparison::equal, other, !inside));
        return junction(!inside, std::move(tests));
    }
    const bool single = !mentions(subject, Form::index_variable);
    if (!inside && single && whole_line && items.kind != Form::literal) {
        const Expression each = items.kind == Form::column
                                    ? item(item(items.operands[0], new_index(0)), items.operands[1])
                                    : item(items, new_index(0));
        return simple_comparison(each, Comparison::unequal, subject, false);
    }
    return combined(inside ? Form::in : Form::not_in, expression.operands);
}

Expression simplified(const Expression& expression, bool negate, bool whole_line) {
    const std::vector<Expression>& operands = expression.operands;
    std::vector<Expression> parts;
    switch (expression.kind) {
        case Form::logical_not:
            return simplified(operands[0], !negate, whole_line);
        case Form::logical_and:
        case Form::logical_or: {
            const bool all = (expression.kind == Form::logical_and) != negate;
            for (const Expression& operand : operands)
                parts.push_back(simplified(operand, negate, whole_line && all));
            return junction(all, std::move(parts));
        }
        case Form::compare:
            for (std::size_t at = 0; at < expression.comparisons.size(); ++at) {
                parts.push_back(simple_comparison(operands[at], expression.comparisons[at],
                                                  operands[at + 1], negate));
            }
            return junction(!negate, std::move(parts));
        case Form::in:
        case Form::not_in:
            return simple_membership(expression, negate, whole_line);
        case Form::parameter:
        case Form::index:
            return compared(expression, Comparison::equal, literal(!negate));
        default:
            return negate ? combined(Form::logical_not, {expression}) : expression;
    }
}

std::vector<Expression> conjuncts(const Expression& condition) {
    return condition.kind == Form::logical_and ? condition.operands : std::vector{condition};
}

/// Whether building it takes more than narrowing numbers.
bool needs_own_plan(const Expression& expression) {
    const bool shape = expression.kind == Form::call && expression.function >= Function::distinct;
    const bool text = expression.kind == Form::literal && expression.literal.is(Value::Kind::text);
    return shape || text || expression.kind == Form::matches || expression.kind == Form::in ||
           std::any_of(expression.operands.begin(), expression.operands.end(), needs_own_plan);
}

}  // namespace

std::vector<Expression> simple_conditions(const Constraints& constraints,
                                          std::span<const Condition> conditions) {
    std::vector<Expression> all;
    for (const Condition& condition : conditions) {
        const Expression plain = without_names(condition.expression, constraints, false);
        for (Expression& part : conjuncts(simplified(plain, false, true))) {
            if (!mentions(part, Form::result)) all.push_back(std::move(part));
        }
    }
    return all;
}

std::vector<std::vector<Expression>> alternatives(const std::vector<Expression>& conditions) {
    constexpr std::size_t most_lists = 12;
    std::vector<std::vector<Expression>> lists(1);
    for (const Expression& condition : conditions) {
        const bool splits = condition.kind == Form::logical_or && needs_own_plan(condition) &&
                            !mentions(condition, Form::index_variable) &&
                            lists.size() * condition.operands.size() <= most_lists;
        if (!splits) {
            for (std::vector<Expression>& list : lists) list.push_back(condition);
            continue;
        }
        std::vector<std::vector<Expression>> longer;
        for (const Expression& side : condition.operands) {
            for (const auto& list : lists) longer.push_back(joined(list, conjuncts(side)));
        }
        lists = std::move(longer);
    }
    return lists;
}

bool mentions(const Expression& expression, Form kind) {
    return expression.kind == kind ||
           std::any_of(expression.operands.begin(), expression.operands.end(),
                       [&](const Expression& operand) { return mentions(operand, kind); });
}

// NOLINTEND(misc-no-recursion)

bool is_call(const Expression& expression, Function function) {
    return expression.kind == Form::call && expression.function == function;
}

bool is_comparison(const Expression& expression, Comparison comparison) {
    return expression.kind == Form::compare && expression.comparisons.front() == comparison;
}

Expression literal(Value value) {
    Expression expression;
    expression.literal = std::move(value);
    return expression;
}

Expression new_index(int number) {
    Expression index = combined(Form::index_variable, {});
    index.slot = max_index_variables + number;
    return index;
}

Expression operation(Form kind, Expression left, Expression right) {
    return combined(kind, {std::move(left), std::move(right)});
}

Expression item(Expression array, Expression index) {
    return operation(Form::index, std::move(array), std::move(index));
}

Expression call(Function function, std::vector<Expression> operands) {
    Expression expression = combined(Form::call, std::move(operands));
    expression.function = function;
    return expression;
}

Expression compared(Expression left, Comparison comparison, Expression right) {
    Expression expression = operation(Form::compare, std::move(left), std::move(right));
    expression.comparisons = {comparison};
    return expression;
}

}  // namespace ricochet::inputs
