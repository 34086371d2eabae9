#include "problem/draft/draft.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "problem/catalog/catalog.h"
#include "problem/draft/example_table.h"
#include "problem/draft/stated_limits.h"
#include "problem/draft/statement_text.h"
#include "report/wording/terminal.h"
#include "value/declaration.h"
#include "value/declarations/functions.h"
#include "value/json.h"

namespace ricochet {
namespace {

/// All that was found out about a problem.
struct Findings {
    std::string title;
    std::string url;
    Signature signature{"solution", {{{}, "n"}}, {}};
    std::string signature_advice;  ///< empty if a solution declares the types
    std::vector<StatedLimit> limits;
    std::vector<Example> examples;
    std::size_t unread_examples = 0;
};

/// JSON is TOML too, except that it leaves this one control character unescaped.
std::string toml_of(const Value& value) {
    return replaced(write_json(value), "\x7F", "\\u007f");
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string limit_line(const StatedLimit& limit) {
    const std::string text = replaced(printable(replaced(limit.text, "\t", " ")), "''", "' ' ");
    if (limit.condition.empty()) return fmt::format("# TODO {}\n", text);
    if (limit.text.starts_with(limit.condition))
        return printable(replaced(limit.condition, "\t", " ")) + '\n';
    return fmt::format("{}  # {}\n", limit.condition, text);
}

std::string toml_text(const Findings& found) {
    std::string text;
    if (!found.title.empty()) text += fmt::format("title = {}\n", toml_of(found.title));
    if (!found.url.empty()) text += fmt::format("url = {}\n", toml_of(found.url));
    if (!found.signature_advice.empty()) text += fmt::format("# TODO {}\n", found.signature_advice);
    text += fmt::format("signature = {}\nconstraints = '''\n", toml_of(to_string(found.signature)));
    for (const StatedLimit& limit : found.limits) text += limit_line(limit);
    if (found.limits.empty()) text += "# TODO One condition a line, such as: 1 <= len(a) <= 10^5\n";
    text += "'''\n";
    for (const Example& example : found.examples) {
        text += fmt::format("\n[[examples]]\narguments = {}\nresult = {}\n",
                            toml_of(example.arguments), toml_of(example.result));
    }
    if (found.examples.empty()) text += "\n# [[examples]]\n# arguments = [...]\n# result = ...\n";
    return text;
}

ProblemDraft draft_of(const Findings& found) {
    const std::size_t unread = std::ranges::count(found.limits, "", &StatedLimit::condition);
    ProblemDraft draft{.text = toml_text(found)};
    draft.summary = fmt::format("{}, {} and {}", to_string(found.signature),
                                counted(found.limits.size() - unread, "condition"),
                                counted(found.examples.size(), "example"));
    if (!found.signature_advice.empty()) draft.to_do.push_back(found.signature_advice);
    if (found.limits.empty())
        draft.to_do.emplace_back("Write the constraints, one condition a line.");
    if (unread > 0) {
        draft.to_do.push_back(
            fmt::format("Go through the {} marked TODO in the constraints: write a "
                        "condition, or delete what limits nothing.",
                        counted(unread, "line")));
    }
    if (found.unread_examples > 0) {
        draft.to_do.push_back(fmt::format("Add the {} that could not be read.",
                                          counted(found.unread_examples, "example")));
    } else if (found.examples.empty()) {
        draft.to_do.emplace_back("Add an example or two.");
    }
    return draft;
}

std::string title_in(std::span<const std::string> lines) {
    static const RE2 heading(
        R"((?i)(?:\[(?:level ?\d|lv\.? ?\d|unrated)\] *|\d+\. +)?(.{1,60}?)(?: - \d+)?)");
    static const RE2 no_title(
        R"((?i)\t|\.$|[≤<]|^\W*(문제 ?설명|제한|입출력|description|constraints|example))");
    std::string title;
    const bool is_title = !lines.empty() && !RE2::PartialMatch(lines[0], no_title) &&
                          RE2::FullMatch(lines[0], heading, &title);
    return is_title ? title : "";
}

std::string url_in(std::string_view text) {
    const std::vector<std::string> numbers = linked_numbers(text);
    return numbers.empty()
               ? ""
               : "https://school.programmers.co.kr/learn/courses/30/lessons/" + numbers[0];
}

/// Small examples hide that a parameter is a `long`, but a bound beside it shows that.
void widen_to_bounds(Findings& found) {
    const Constraints constraints(found.signature, conditions_of(found.limits), {});
    const auto is_wide = [](const Expression& bound) {
        return bound.literal.is(Value::Kind::integer) &&
               std::abs(bound.literal.integer() / 2) > (1 << 30);
    };
    for (const Condition& condition : constraints.conditions()) {
        const auto& parts = condition.expression.operands;
        if (condition.expression.kind != Expression::Kind::compare ||
            std::ranges::none_of(parts, is_wide))
            continue;
        for (const Expression& part : parts) {
            const Expression* subject = &part;
            while (subject->kind == Expression::Kind::index) subject = subject->operands.data();
            if (subject->kind != Expression::Kind::parameter) continue;
            Scalar& scalar = found.signature.parameters[subject->slot].type.scalar;
            if (scalar == Scalar::int32) scalar = Scalar::int64;
        }
    }
}

/// The limits speak of the statement's names, which a solution may have changed.
Signature with_names_of(const ExampleTable& table, Signature signature) {
    const bool has_them = std::ranges::all_of(signature.parameters, [&](const Parameter& each) {
        return std::ranges::count(table.names, each.name) > 0;
    });
    for (std::size_t at = 0; !has_them && at < signature.parameters.size(); ++at) {
        signature.parameters[at].name = table.names[at];
    }
    return signature;
}

}  // namespace

std::optional<ProblemDraft> draft_from_statement(std::string_view statement,
                                                 const std::optional<Signature>& declared) {
    const std::vector<std::string> lines = statement_lines(statement);
    Findings found{.title = title_in(lines), .url = url_in(statement)};
    const std::optional<ExampleTable> table = find_example_table(lines);
    const bool is_declared = declared && (!table || !read_examples(*table, *declared).empty());
    if (is_declared) {
        found.signature = table ? with_names_of(*table, *declared) : *declared;
    } else if (table) {
        found.signature = guess_signature(*table);
        found.signature_advice =
            "Check the signature: its types are guessed from the examples, so an int may be a "
            "long.";
    } else {
        found.signature_advice = "Write the signature, as in Java: no table of examples was found.";
    }
    if (table) {
        found.examples = read_examples(*table, found.signature);
        found.unread_examples = table->rows.size() - found.examples.size();
    }
    found.limits = read_limits(lines, found.signature, found.examples);
    if (!table && found.limits.empty()) return {};
    if (!is_declared) widen_to_bounds(found);
    return draft_of(found);
}

std::optional<ProblemDraft> draft_from_solution(std::string_view source,
                                                std::string_view extension) {
    Findings found{.url = url_in(source)};
    if (std::optional<Signature> declared = declared_signature(source, extension)) {
        found.signature = *std::move(declared);
        return draft_of(found);
    }
    const Dialect dialect = dialect_of(extension);
    const std::vector<DeclaredFunction> functions =
        declared_functions(source_tokens(source, dialect), dialect);
    const auto function = std::ranges::find(functions, "solution", &DeclaredFunction::name);
    if (function == functions.end() || function->parameters.empty()) return {};
    found.signature.parameters.clear();
    for (const DeclaredParameter& parameter : function->parameters) {
        found.signature.parameters.push_back(
            {parameter.type.type.value_or(Type{}), parameter.name});
    }
    found.signature_advice =
        "Write the real types into the signature, as in Java: the solution declares none.";
    return draft_of(found);
}

}  // namespace ricochet
