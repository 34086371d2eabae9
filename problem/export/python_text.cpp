#include "problem/export/python_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <map>

#include "value/constraints/kinds/kind.h"
#include "value/constraints/pattern.h"
#include "value/json.h"

namespace ricochet {
namespace {

// NOLINTBEGIN(misc-no-recursion): parts, expressions and patterns nest, to a limited depth

template <typename Items, typename Spell>
std::string python_list(const Items& items, const Spell& spell, std::string_view separator = ", ") {
    std::vector<std::string> spelled;
    spelled.reserve(items.size());
    for (const auto& item : items) spelled.push_back(spell(item));
    return fmt::format("{}", fmt::join(spelled, separator));
}

class LayoutWriter {
public:
    explicit LayoutWriter(const InputFormat& format) : fields_(format.fields()) {}

    std::string block(std::span<const InputPart> parts) const {
        return '[' + python_list(parts, [&](const InputPart& each) { return part(each); }) + ']';
    }

private:
    std::string count(const CountExpression& counted) const {
        using enum CountExpression::Kind;
        if (counted.kind == number) return std::to_string(counted.number);
        if (counted.kind == line_index) return "i";
        if (counted.kind == field)
            return fmt::format("v[{}]", python_string(fields_[counted.number].name));
        const auto operand = [&](const CountExpression& each) { return count(each); };
        const std::string& name = counted.operation;
        if (name.size() > 1)
            return fmt::format("{}({})", name == "sum" ? "total" : name,
                               python_list(counted.operands, operand));
        const std::string sign = name == "/" ? "//" : name == "^" ? "**" : name;
        return '(' + python_list(counted.operands, operand, ' ' + sign + ' ') + ')';
    }

    std::string field_of(const InputField& field) const {
        constexpr std::array kinds{"integer", "real", "word", "line"};
        return fmt::format(R"(Field({}, "{}", {}{}))", python_string(field.name),
                           kinds.at(static_cast<std::size_t>(field.kind)), field.decimals,
                           field.length ? ", lambda v, i: " + count(*field.length) : "");
    }

    std::string part(const InputPart& written) const {
        if (written.kind == InputPart::Kind::fixed) return python_string(written.text);
        const auto own = fields_.subspan(written.first_slot, written.end_slot - written.first_slot);
        if (written.kind == InputPart::Kind::fields)
            return '[' + python_list(own, [&](const InputField& each) { return field_of(each); }) +
                   ']';
        return fmt::format(
            "Repeated([{}], {}, {})",
            python_list(own, [](const InputField& each) { return python_string(each.name); }),
            written.is_count_unwritten ? python_string(fields_[written.count.number].name)
                                       : "lambda v, i: " + count(written.count),
            block(written.body));
    }

    std::span<const InputField> fields_;
};

std::string python_pattern(const inputs::PatternNode& node) {
    using enum inputs::PatternNode::Kind;
    if (node.kind == characters) {
        const auto run = [](const inputs::Interval& each) {
            return fmt::format(R"(\U{:08x}-\U{:08x})", each.low, each.high);
        };
        return '[' + python_list(node.characters.runs(), run, "") + ']';
    }
    std::string group =
        "(?:" + python_list(node.children, python_pattern, node.kind == choice ? "|" : "") + ')';
    if (node.kind != repeat) return group;
    return fmt::format("{}{{{},{}}}", group, node.repeats.low,
                       node.repeats.high > INT32_MAX ? "" : fmt::to_string(node.repeats.high));
}

class ConditionWriter {
public:
    explicit ConditionWriter(const Signature& signature) : signature_(signature) {}

    std::string formula(const Formula& whole) {
        const auto range = [&](const Expression& access) {
            return fmt::format("(lambda i: {}{}, lambda i: {})", term(access.operands[0]),
                               access.kind == Expression::Kind::column ? "[0]" : "",
                               term(access.operands[1]));
        };
        std::vector<std::string> items;
        add_items(whole.expression, items);
        return fmt::format("Formula(lambda i: {}, [{}], [{}])", term(whole.expression),
                           python_list(whole.index_ranges, range), fmt::join(items, ", "));
    }

    /// The functions that the formulas so far call for their defined names.
    const std::string& definitions() const { return definitions_; }

private:
    void add_items(const Expression& within, std::vector<std::string>& items) {
        if (within.kind == Expression::Kind::index || within.kind == Expression::Kind::column) {
            items.push_back("lambda i: " + term(within));
            return;
        }
        for (const Expression& operand : within.operands) add_items(operand, items);
    }

    std::string defined(const Formula& definition) {
        const auto [entry, is_new] =
            names_.try_emplace(&definition, fmt::format("name{}", names_.size()));
        if (is_new) {
            const std::string value = formula(definition);
            definitions_ +=
                fmt::format("{} = functools.cache({}.first_value)\n", entry->second, value);
        }
        return entry->second + "()";
    }

    std::string operands(const Expression& of, std::string_view separator = ", ") {
        return '(' +
               python_list(
                   of.operands, [&](const Expression& each) { return term(each); }, separator) +
               ')';
    }

    std::string comparison(const Expression& chain) {
        constexpr std::array signs{"<", "<=", "==", "!=", ">=", ">"};
        std::string text = term(chain.operands.front());
        for (std::size_t link = 0; link < chain.comparisons.size(); ++link)
            text +=
                fmt::format(" {} {}", signs.at(static_cast<std::size_t>(chain.comparisons[link])),
                            term(chain.operands[link + 1]));
        return '(' + text + ')';
    }

    std::string term(const Expression& of) {
        using enum Expression::Kind;
        constexpr std::array functions{"len", "total", "least", "greatest",
                                       "abs", "split", "count"};
        switch (of.kind) {
            case literal:
                return write_json(of.literal);
            case parameter:
                return fmt::format("v[{}]", python_string(signature_.parameters.at(of.slot).name));
            case defined_name:
                return defined(*of.definition);
            case index_variable:
                return fmt::format("i[{}]", of.slot);
            case index:
                return "item" + operands(of);
            case column:
                return "column" + operands(of);
            case list:
                return '[' +
                       python_list(of.operands,
                                   [&](const Expression& each) { return term(each); }) +
                       ']';
            case call:
                return functions.at(static_cast<std::size_t>(of.function)) + operands(of);
            case kind_call:
                return fmt::format("is_{}{}", of.constraint_kind->name(), operands(of));
            case negate:
                return fmt::format("(-{})", operands(of));
            case add:
                return operands(of, " + ");
            case subtract:
                return operands(of, " - ");
            case multiply:
                return operands(of, " * ");
            case divide:
                return operands(of, of.type.scalar == Scalar::real ? " / " : " // ");
            case modulo:
                return operands(of, " % ");
            case power:
                return "pow" + operands(of);
            case compare:
                return comparison(of);
            case logical_and:
                return operands(of, " and ");
            case logical_or:
                return operands(of, " or ");
            case logical_not:
                return fmt::format("(not {})", operands(of));
            case in:
                return "is_in" + operands(of);
            case not_in:
                return fmt::format("(not is_in{})", operands(of));
            case matches:
                return fmt::format(R"(bool(re.fullmatch(r"{}", {})))",
                                   python_pattern(of.pattern->root()), operands(of));
            case result:
                break;
        }
        throw std::logic_error("an input validator does not know the answer");
    }

    const Signature& signature_;
    std::map<const Formula*, std::string> names_;
    std::string definitions_;
};

// NOLINTEND(misc-no-recursion)

}  // namespace

std::string python_string(std::string_view text) {
    return write_json(Value(text));
}

std::string layout_in_python(const InputFormat& format) {
    return fmt::format("LAYOUT = {}\n", LayoutWriter(format).block(format.parts()));
}

std::string conditions_in_python(const Constraints& constraints) {
    ConditionWriter writer(constraints.signature());
    std::string rows;
    for (const Condition& condition : constraints.conditions()) {
        if (!condition.uses_result)
            rows += fmt::format("    ({},\n     {}),\n", python_string(condition.text),
                                writer.formula(condition));
    }
    return fmt::format("import functools\n\ntrue, false = True, False\n{}CONDITIONS = [\n{}]\n",
                       writer.definitions(), rows);
}

}  // namespace ricochet
