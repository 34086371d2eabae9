#include "value/constraints/parsing/typing.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/spelling.h"
#include "base/text.h"

namespace ricochet {
namespace {

struct FunctionForm {
    std::string_view name;
    std::string_view parameters;
    std::size_t arity;  ///< 0 for one or more
};

/// In the order of `Function`.
constexpr std::array<FunctionForm, 14> function_forms{{
    {"len", "a", 1},
    {"sum", "a", 1},
    {"min", "a, ...", 0},
    {"max", "a, ...", 0},
    {"abs", "x", 1},
    {"split", "text, separator", 2},
    {"count", "where, what", 2},
    {"distinct", "a", 1},
    {"sorted", "a", 1},
    {"symmetric", "matrix", 1},
    {"tree", "edges, first, last", 3},
    {"connected", "edges, first, last", 3},
    {"simple", "edges", 1},
    {"acyclic", "edges", 1},
}};

bool holds_numbers(Type type) {
    return type.scalar == Scalar::int64 || type.scalar == Scalar::real;
}

bool is_sequence(Type type) {
    return type.depth > 0 || type == text_type;
}

/// A character of a text is a text.
Type item_type(Type sequence) {
    return sequence.depth > 0 ? sequence.element() : sequence;
}

std::string described(Type type) {
    constexpr std::array one{"", "an integer", "a real number", "true or false", "", "a text"};
    constexpr std::array many{"", "integers", "real numbers", "booleans", "", "texts"};
    const auto scalar = static_cast<std::size_t>(type.scalar);
    if (type.depth == 0) return one.at(scalar);
    std::string text = "an array of ";
    for (int level = 1; level < type.depth; ++level) text += "arrays of ";
    return text + many.at(scalar);
}

void require(bool suits, const TypedPart& part, std::string_view wanted) {
    if (suits) return;
    throw SyntaxError(part.syntax->source,
                      fmt::format("{} is {}, but {} is needed here", quoted(*part.syntax),
                                  described(part.type), wanted));
}

void require_type(const TypedPart& part, Type type) {
    require(part.type == type, part, described(type));
}

void require_sequence(const TypedPart& part) {
    require(is_sequence(part.type), part, "an array or a text");
}

bool is_empty_list(const TypedPart& part) {
    return part.syntax->is(Expression::Kind::list) && part.syntax->children.empty();
}

/// The type that both have. Integers go with reals, and `[]` with any array.
Type common_type(const TypedPart& left, const TypedPart& right) {
    if (left.type == right.type) return left.type;
    if (is_empty_list(left) && left.type.depth > 0 && right.type.depth > 0) return right.type;
    if (is_empty_list(right) && right.type.depth > 0 && left.type.depth > 0) return left.type;
    if (left.type.depth == right.type.depth && holds_numbers(left.type) &&
        holds_numbers(right.type)) {
        return {Scalar::real, left.type.depth};
    }
    const bool blames_left = left.type.depth > right.type.depth ||
                             (left.type.depth == right.type.depth && left.type == text_type);
    const TypedPart& odd = blames_left ? left : right;
    const TypedPart& other = blames_left ? right : left;
    std::string cause =
        fmt::format("{} is {}, but {} is {}", quoted(*odd.syntax), described(odd.type),
                    quoted(*other.syntax), described(other.type));
    if (is_sequence(odd.type) && odd.syntax->form == Syntax::Form::name) {
        cause += fmt::format("; write `len({0})` for its length or `{0}[i]` for each item",
                             odd.syntax->source);
    }
    throw SyntaxError(odd.syntax->source, cause);
}

Type common_type(std::span<const TypedPart> parts) {
    TypedPart common = parts.front();
    for (const TypedPart& part : parts) {
        const Type type = common_type(common, part);
        if (type != common.type) common = {type, part.syntax};
    }
    return common.type;
}

/// `item` must suit what `container` holds at the level of `held`.
void require_item(const TypedPart& item, const TypedPart& container, Type held) {
    const bool numbers =
        held.depth == item.type.depth && holds_numbers(held) && holds_numbers(item.type);
    const bool empty = is_empty_list(container) || (is_empty_list(item) && held.depth > 0);
    require(item.type == held || numbers || empty, item, described(held));
}

Type type_of_arithmetic(std::span<const TypedPart> operands) {
    for (const TypedPart& part : operands) {
        require(part.type.depth == 0 && holds_numbers(part.type), part, "a number");
    }
    return common_type(operands);
}

Type type_of_count(const Expression& call, const TypedPart& where, const TypedPart& what) {
    require_sequence(where);
    const int depth = std::min(what.type.depth, item_type(where.type).depth);
    require_item(what, where, {where.type.scalar, depth});
    const Value& literal = call.operands[1].literal;
    if (where.type == text_type && literal.is(Value::Kind::text)) {
        require(count_code_points(literal.text()) == 1, what, "a single character");
    }
    return integer_type;
}

Type type_of_call(const Expression& call, std::span<const TypedPart> operands) {
    const TypedPart& first = operands[0];
    switch (call.function) {
        case Function::len:
            require_sequence(first);
            return integer_type;
        case Function::sum:
            require(first.type.depth > 0 && first.type.scalar != Scalar::string, first,
                    "an array of numbers");
            return first.type.scalar == Scalar::real ? Type{Scalar::real} : integer_type;
        case Function::min:
        case Function::max: {
            require(operands.size() > 1 || first.type.depth > 0, first, "an array");
            std::vector<TypedPart> scalars(operands.begin(), operands.end());
            for (TypedPart& part : scalars) part.type.depth = 0;
            return common_type(scalars);
        }
        case Function::abs:
            return type_of_arithmetic(operands);
        case Function::split:
            for (const TypedPart& part : operands) require_type(part, text_type);
            require(call.operands[1].literal != "", operands[1], "one that is not empty");
            return {Scalar::string, 1};
        case Function::count:
            return type_of_count(call, first, operands[1]);
        case Function::distinct:
        case Function::sorted:
            require_sequence(first);
            break;
        case Function::symmetric:
            require(first.type.depth > 0 && is_sequence(first.type.element()), first, "a matrix");
            break;
        case Function::tree:
        case Function::connected:
            require_type(first, {Scalar::int64, 2});
            for (const TypedPart& end : operands.subspan(1)) require_type(end, integer_type);
            break;
        case Function::simple:
        case Function::acyclic:
            require(first.type.depth == 2, first, "an array of edges");
            break;
    }
    return boolean_type;
}

void check_arity(Function function, const Syntax& syntax, std::size_t given) {
    const FunctionForm& form = function_forms.at(static_cast<std::size_t>(function));
    if (form.arity == 0 ? given > 0 : given == form.arity) return;
    throw SyntaxError(syntax.source,
                      fmt::format("{} has the wrong number of arguments; write {}({})",
                                  quoted(syntax), form.name, form.parameters));
}

Type type_of_access(const Expression& access, const TypedPart& sequence, const TypedPart& index) {
    require_sequence(sequence);
    require_type(index, integer_type);
    const Value& position = access.operands[1].literal;
    if (position.is(Value::Kind::integer) && position.integer() < 0) {
        throw SyntaxError(index.syntax->source,
                          "an index is never negative; the last item of `a` is `a[len(a) - 1]`");
    }
    if (access.kind == Expression::Kind::index) return item_type(sequence.type);
    require(sequence.type.depth > 0 && is_sequence(sequence.type.element()), sequence,
            "an array of rows");
    return {sequence.type.scalar, item_type(sequence.type.element()).depth + 1};
}

}  // namespace

Type widened(Type type) {
    if (type.scalar == Scalar::int32) type.scalar = Scalar::int64;
    if (type.scalar == Scalar::character) type.scalar = Scalar::string;
    return type;
}

Function function_named(const Syntax& name) {
    std::array<std::string_view, function_forms.size()> names;
    std::ranges::transform(function_forms, names.begin(), &FunctionForm::name);
    const std::size_t index = std::ranges::find(names, name.source) - names.begin();
    if (index < names.size()) return static_cast<Function>(index);
    throw SyntaxError(name.source, fmt::format("unknown function {}; did you mean `{}`?",
                                               quoted(name), nearest_name(name.source, names)));
}

Type type_of(const Expression& expression, const Syntax& syntax,
             std::span<const TypedPart> operands) {
    using enum Expression::Kind;
    switch (expression.kind) {
        case index:
        case column:
            return type_of_access(expression, operands[0], operands[1]);
        case list: {
            const Type item = operands.empty() ? integer_type : common_type(operands);
            return {item.scalar, item.depth + 1};
        }
        case call:
            check_arity(expression.function, syntax, operands.size());
            return type_of_call(expression, operands);
        case compare:
            for (std::size_t at = 1; at < operands.size(); ++at)
                common_type(operands[at - 1], operands[at]);
            break;
        case logical_and:
        case logical_or:
        case logical_not:
            std::ranges::for_each(operands, require_condition);
            break;
        case in:
        case not_in:
            require_sequence(operands[1]);
            require_item(operands[0], operands[1], item_type(operands[1].type));
            break;
        case matches:
            require_type(operands[0], text_type);
            break;
        default:
            return type_of_arithmetic(operands);
    }
    return boolean_type;
}

void require_condition(const TypedPart& part) {
    require(part.type == boolean_type, part, "a condition");
}

}  // namespace ricochet
