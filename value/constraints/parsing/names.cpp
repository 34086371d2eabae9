#include "value/constraints/parsing/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ricochet {
namespace {

constexpr std::size_t max_definitions = 32;

/// A name beside `==`, and the parts that are said to equal it.
struct Equation {
    std::string_view name;
    std::span<const Syntax> equals;
};

std::vector<KnownName> given_names(const Signature& signature) {
    using enum Expression::Kind;
    std::vector<KnownName> known;
    known.reserve(signature.parameters.size());
    for (const auto& [type, name] : signature.parameters) {
        known.push_back(
            {name, {.kind = parameter, .slot = static_cast<int>(known.size())}, widened(type)});
    }
    known.push_back({"result", {.kind = result}, widened(signature.result), true});
    for (const char* name : {"true", "True"})
        known.push_back({name, {.literal = true}, boolean_type});
    for (const char* name : {"false", "False"})
        known.push_back({name, {.literal = false}, boolean_type});
    return known;
}

/// Only an `==` that must hold defines a name, so none under `or` or `not` does.
// NOLINTNEXTLINE(misc-no-recursion): expressions nest, to a limited depth
void collect_equations(const Syntax& syntax, std::vector<Equation>& equations) {
    const std::span children = syntax.children;
    if (syntax.form == Syntax::Form::group || syntax.is(Expression::Kind::logical_and)) {
        for (const Syntax& child : children) collect_equations(child, equations);
    }
    if (!syntax.is(Expression::Kind::compare)) return;
    for (std::size_t first = 0, end = 1; first < children.size(); first = end++) {
        while (end < children.size() && syntax.comparisons[end - 1] == Comparison::equal) ++end;
        const auto equals = children.subspan(first, end - first);
        for (const Syntax& part : equals) {
            if (equals.size() > 1 && part.form == Syntax::Form::name) {
                equations.push_back({part.source, equals});
            }
        }
    }
}

class NameFinder {
public:
    NameFinder(const Signature& signature, std::span<const Syntax> conditions)
        : names_{given_names(signature)} {
        for (const Syntax& condition : conditions) add_equations(condition);
    }

    Names find() && {
        // Each definition may make an earlier equation usable.
        while (
            std::ranges::any_of(equations_, [&](const Equation& each) { return define(each); })) {
        }
        return std::move(names_);
    }

private:
    bool is_known(std::string_view name) const {
        return std::ranges::count(names_.known, name, &KnownName::name) > 0;
    }

    void add_equations(const Syntax& condition) {
        const std::vector<std::string_view> indexes = names_in(condition, true);
        std::vector<Equation> equations;
        collect_equations(condition, equations);
        for (const Equation& equation : equations) {
            if (is_known(equation.name) || std::ranges::count(indexes, equation.name) > 0) continue;
            equations_.push_back(equation);
            new_names_.insert(equation.name);
            if (new_names_.size() <= max_definitions) continue;
            throw SyntaxError(equation.name,
                              fmt::format("at most {} names can be defined", max_definitions));
        }
    }

    /// Whether each name within is known by now, or is an index variable of this part.
    bool is_ready(const Syntax& part) const {
        const std::vector<std::string_view> indexes = names_in(part, true);
        return std::ranges::all_of(names_in(part), [&](std::string_view name) {
            return is_known(name) ||
                   (!new_names_.contains(name) && std::ranges::count(indexes, name) > 0);
        });
    }

    bool define(const Equation& equation) {
        if (is_known(equation.name)) return false;
        const auto source = std::ranges::find_if(
            equation.equals, [&](const Syntax& part) { return is_ready(part); });
        if (source == equation.equals.end()) return false;
        Resolved resolved = resolve(*source, names_.known);
        const int slot = static_cast<int>(names_.definitions.size());
        names_.known.push_back({equation.name,
                                {.kind = Expression::Kind::defined_name, .slot = slot},
                                resolved.type,
                                resolved.uses_result});
        const int variables = static_cast<int>(resolved.index_ranges.size());
        names_.definitions.push_back({std::string(equation.name), std::move(resolved.expression),
                                      variables, std::move(resolved.index_ranges)});
        return true;
    }

    Names names_;
    std::vector<Equation> equations_;
    std::set<std::string_view> new_names_;
};

}  // namespace

Names find_names(const Signature& signature, std::span<const Syntax> conditions) {
    return NameFinder(signature, conditions).find();
}

}  // namespace ricochet
