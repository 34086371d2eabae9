#include "value/constraints/parsing/resolver.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/spelling.h"
#include "value/constraints/evaluation/evaluator.h"
#include "value/constraints/parsing/literals.h"
#include "value/constraints/parsing/loops.h"

namespace ricochet {
namespace {

using Form = Syntax::Form;
using Kind = Expression::Kind;

struct Part {
    Expression expression;
    TypedPart typed;
    bool is_constant = false;
};

/// A constant stays as it is written if it is undefined or beyond 64 bits.
Part folded(Part part) {
    if (!part.is_constant) return part;
    Evaluator evaluator({}, {});
    if (auto value = value_of(evaluator.value_at(part.expression, {}))) {
        part.expression = {.literal = *std::move(value)};
    }
    return part;
}

Part combine(Expression expression, const Syntax& syntax, std::vector<Part> operands) {
    std::vector<TypedPart> types;
    types.reserve(operands.size());
    bool is_constant = true;
    for (Part& operand : operands) {
        types.push_back(operand.typed);
        is_constant = is_constant && operand.is_constant;
        expression.operands.push_back(std::move(operand.expression));
    }
    const Type type = type_of(expression, syntax, types);
    return folded({std::move(expression), {type, &syntax}, is_constant});
}

std::shared_ptr<const Pattern> pattern_of(const Syntax& syntax) {
    if (syntax.form != Form::text) {
        throw SyntaxError(syntax.source, "`matches` needs a pattern in quotes, such as \"[a-z]+\"");
    }
    const std::string_view source = between_quotes(syntax);
    try {
        return std::make_shared<const Pattern>(source);
    } catch (const PatternError& error) {
        throw SyntaxError(source.substr(error.offset), error.what());
    }
}

/// `10^-6` is a real, although its parts are integers.
void allow_negative_exponent(Part& exponent) {
    Value& literal = exponent.expression.literal;
    if (!literal.is(Value::Kind::integer) || literal.integer() >= 0) return;
    literal = static_cast<double>(literal.integer());
    exponent.typed.type = {Scalar::real};
}

/// After `[*]`, each index applies to every row.
bool selects_rows(const Syntax& syntax) {
    const Syntax* base = &syntax;
    while (base->is(Kind::index)) base = base->children.data();
    return base->form == Form::all_rows;
}

// NOLINTBEGIN(misc-no-recursion): expressions nest, to a limited depth

void collect_names(const Syntax& syntax, bool wanted, std::vector<std::string_view>& names) {
    if (syntax.form == Form::name && wanted) names.push_back(syntax.source);
    for (std::size_t at = syntax.form == Form::call ? 1 : 0; at < syntax.children.size(); ++at) {
        collect_names(syntax.children[at], wanted || (syntax.is(Kind::index) && at == 1), names);
    }
}

class Resolver {
public:
    explicit Resolver(std::span<const KnownName> known) : known_(known) {}

    Resolved whole(const Syntax& syntax) {
        for (const std::string_view name : names_in(syntax, true)) {
            if (find_known(name) == nullptr && std::ranges::count(variables_, name) == 0) {
                add_variable(name);
            }
        }
        Part root = part(syntax);
        std::vector<Expression> ranges = plan_loops(root.expression, variables_);
        return {std::move(root.expression), root.typed.type, std::move(ranges), uses_result_};
    }

private:
    const KnownName* find_known(std::string_view name) const {
        const auto found = std::ranges::find(known_, name, &KnownName::name);
        return found == known_.end() ? nullptr : &*found;
    }

    int add_variable(std::string_view name) {
        if (variables_.size() == max_index_variables) {
            throw SyntaxError(name,
                              fmt::format("a line has at most {} indexes", max_index_variables));
        }
        variables_.push_back(name);
        return static_cast<int>(variables_.size()) - 1;
    }

    static Part variable(int slot, const Syntax& syntax) {
        return {{.kind = Kind::index_variable, .slot = slot}, {integer_type, &syntax}};
    }

    Part named(const Syntax& syntax) {
        if (const KnownName* known = find_known(syntax.source)) {
            uses_result_ = uses_result_ || known->uses_result;
            return {known->meaning, {known->type, &syntax}, known->meaning.kind == Kind::literal};
        }
        const auto found = std::ranges::find(variables_, syntax.source);
        if (found != variables_.end()) return variable(found - variables_.begin(), syntax);
        std::vector<std::string_view> names;
        for (const KnownName& known : known_) {
            if (known.meaning.kind != Kind::literal) names.push_back(known.name);
        }
        throw SyntaxError(syntax.source,
                          fmt::format("unknown name {}; did you mean `{}`? A new name needs a line "
                                      "such as `n == len(a)`",
                                      quoted(syntax), nearest_name(syntax.source, names)));
    }

    std::vector<Part> parts(std::span<const Syntax> children) {
        std::vector<Part> resolved;
        resolved.reserve(children.size());
        for (const Syntax& child : children) resolved.push_back(part(child));
        return resolved;
    }

    /// An array with a new index variable for each level, or for the first level alone.
    Part elements(const Syntax& syntax, bool every_level) {
        Part result = part(syntax.children[0]);
        do {
            std::vector<Part> operands;
            operands.push_back(std::move(result));
            operands.push_back(variable(add_variable(syntax.source), syntax));
            result = combine({.kind = Kind::index}, syntax, std::move(operands));
        } while (every_level && result.typed.type.depth > 0);
        return result;
    }

    Part length(const Syntax& syntax) {
        const Syntax& child = syntax.children[0];
        std::vector<Part> operands;
        operands.push_back(child.form == Form::elements ? elements(child, false) : part(child));
        return combine({.kind = Kind::call, .function = Function::len}, syntax,
                       std::move(operands));
    }

    Part operation(const Syntax& syntax) {
        const std::span children = syntax.children;
        Expression expression{.kind = syntax.operation, .comparisons = syntax.comparisons};
        std::vector<Part> operands;
        if (syntax.is(Kind::matches)) {
            operands = parts(children.first(1));
            expression.pattern = pattern_of(children[1]);
        } else if (selects_rows(syntax)) {
            expression.kind = Kind::column;
            const bool is_first = children[0].form == Form::all_rows;
            operands.push_back(part(is_first ? children[0].children[0] : children[0]));
            operands.push_back(part(children[1]));
        } else {
            operands = parts(children);
        }
        if (syntax.is(Kind::power)) allow_negative_exponent(operands[1]);
        return combine(std::move(expression), syntax, std::move(operands));
    }

    Part part(const Syntax& syntax) {
        switch (syntax.form) {
            case Form::number: {
                Expression number = number_of(syntax);
                const bool is_real = number.literal.is(Value::Kind::real);
                return folded({std::move(number),
                               {is_real ? Type{Scalar::real} : integer_type, &syntax},
                               true});
            }
            case Form::text:
                return {{.literal = text_of(syntax)}, {text_type, &syntax}, true};
            case Form::name:
                return named(syntax);
            case Form::group:
                return part(syntax.children[0]);
            case Form::call: {
                const Function function = function_named(syntax.children[0]);
                return combine({.kind = Kind::call, .function = function}, syntax,
                               parts(std::span(syntax.children).subspan(1)));
            }
            case Form::length:
                return length(syntax);
            case Form::elements:
                return elements(syntax, true);
            case Form::operation:
                return operation(syntax);
            default:
                throw SyntaxError(syntax.source,
                                  "`[*]` needs a column after it, as in `a[*][0]`; "
                                  "for each item write `a[i]`");
        }
    }

    std::span<const KnownName> known_;
    std::vector<std::string_view> variables_;
    bool uses_result_ = false;
};

// NOLINTEND(misc-no-recursion)

}  // namespace

std::vector<std::string_view> names_in(const Syntax& syntax, bool only_in_indexes) {
    std::vector<std::string_view> names;
    collect_names(syntax, !only_in_indexes, names);
    return names;
}

Resolved resolve(const Syntax& syntax, std::span<const KnownName> known) {
    return Resolver(known).whole(syntax);
}

}  // namespace ricochet
