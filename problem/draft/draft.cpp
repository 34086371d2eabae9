#include "problem/draft/draft.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "problem/catalog/catalog.h"
#include "problem/draft/described_layout.h"
#include "problem/draft/example_table.h"
#include "problem/draft/limits/program_limits.h"
#include "problem/draft/limits/stated_limits.h"
#include "problem/draft/sample_layout.h"
#include "problem/draft/statement_text.h"
#include "report/wording/terminal.h"
#include "value/declaration.h"
#include "value/declarations/functions.h"
#include "value/input_format/input_format.h"
#include "value/json.h"

namespace ricochet {
namespace {

constexpr std::size_t most_samples = 20;
constexpr std::size_t most_sample_bytes = 16 << 10;

/// All that was found out about a problem.
struct Findings {
    std::string title;
    std::string url;
    Signature signature{"solution", {{{}, "n"}}, {}};
    std::string notation;          ///< of a program's input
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
    if (limit.is_remark) return fmt::format("# {}\n", text);
    if (limit.condition.empty()) return fmt::format("# TODO {}\n", text);
    if (limit.text.starts_with(limit.condition))
        return printable(replaced(limit.condition, "\t", " ")) + '\n';
    return fmt::format("{}  # {}\n", limit.condition, text);
}

std::string example_text(const Example& example, const Signature& signature) {
    if (!signature.is_program()) {
        return fmt::format("arguments = {}\nresult = {}\n", toml_of(example.arguments),
                           toml_of(example.result));
    }
    return fmt::format("input = {}\noutput = {}\n",
                       toml_of(signature.input_format->write(example.arguments)),
                       toml_of(example.result));
}

std::string toml_text(const Findings& found) {
    std::string text;
    if (!found.title.empty()) text += fmt::format("title = {}\n", toml_of(found.title));
    if (!found.url.empty()) text += fmt::format("url = {}\n", toml_of(found.url));
    if (!found.signature_advice.empty()) text += fmt::format("# TODO {}\n", found.signature_advice);
    const bool is_program = found.signature.is_program();
    text += is_program ? fmt::format("input = '''\n{}'''\n", found.notation)
                       : fmt::format("signature = {}\n", toml_of(to_string(found.signature)));
    text += "constraints = '''\n";
    for (const StatedLimit& limit : found.limits) text += limit_line(limit);
    if (found.limits.empty()) text += "# TODO One condition a line, such as: 1 <= len(a) <= 10^5\n";
    text += "'''\n";
    for (const Example& example : found.examples)
        text += "\n[[examples]]\n" + example_text(example, found.signature);
    if (found.examples.empty()) {
        text += is_program ? "\n# [[examples]]\n# input = \"...\"\n# output = \"...\"\n"
                           : "\n# [[examples]]\n# arguments = [...]\n# result = ...\n";
    }
    return text;
}

/// The signature, or a program's notation on one line.
std::string calling_text(const Findings& found) {
    if (!found.signature.is_program()) return to_string(found.signature);
    static const RE2 at_brace(R"((\{)\n *|\n(\}))");
    static const RE2 line_end(R"(\n *)");
    std::string text(trimmed(found.notation));
    RE2::GlobalReplace(&text, at_brace, R"(\1 \2)");
    RE2::GlobalReplace(&text, line_end, "; ");
    return fmt::format("a program that reads `{}`", text);
}

ProblemDraft draft_of(const Findings& found) {
    const std::size_t without = std::ranges::count(found.limits, "", &StatedLimit::condition);
    const std::size_t unread =
        without - std::ranges::count_if(found.limits, &StatedLimit::is_remark);
    ProblemDraft draft{.text = toml_text(found)};
    draft.summary = fmt::format("{}, {} and {}", calling_text(found),
                                counted(found.limits.size() - without, "condition"),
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
        R"((?i)(?:\[(?:level ?\d|lv\.? ?\d|unrated|(?:bronze|silver|gold|platinum|diamond|ruby) [iv]+)\] *|\d+\. +)?(.{1,60}?)(?: - \d+)?)");
    static const RE2 no_title(
        R"((?i)\t|\.$|[≤<]|^\W*(문제 ?설명|제한|입출력|description|constraints|example|(문제|입력|input|problem( statement)?)\W*$|예제|sample))");
    std::string title;
    const bool is_title = !lines.empty() && !RE2::PartialMatch(lines[0], no_title) &&
                          RE2::FullMatch(lines[0], heading, &title);
    return is_title ? title : "";
}

std::string url_in(std::string_view text) {
    static const RE2 baekjoon(R"(\]\((https://www\.acmicpc\.net/problem/\d+)\))");
    if (std::string url; RE2::PartialMatch(text, baekjoon, &url)) return url;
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

/// The notation that the statement describes, if that is one at all.
Layout checked_layout(Layout described) {
    try {
        const InputFormat format(notation_of(described), {});
        return described;
    } catch (const InputError&) {
        return layout_of_any_text();
    }
}

/// Takes the samples in their order, as far as they keep problem.toml small.
void take_samples(std::span<const Sample> samples, Findings& found) {
    std::size_t bytes = 0;
    for (const Sample& sample : samples) {
        Arguments arguments = found.signature.input_format->read(sample.input, sample.name);
        const std::size_t size = sample.input.size() + sample.output.size();
        if (found.examples.size() == most_samples || bytes + size > most_sample_bytes) continue;
        bytes += size;
        const std::string output = replaced(without_byte_order_mark(sample.output), "\r\n", "\n");
        Example example{std::move(arguments), output};
        if (std::ranges::count(found.examples, example.arguments, &Example::arguments) == 0)
            found.examples.push_back(std::move(example));
    }
}

/// A value that no condition names would be drawn from all of its type, which no statement means.
void ask_for_missing_limits(Findings& found) {
    const std::string conditions = conditions_of(found.limits);
    for (const InputField& field : found.signature.input_format->fields()) {
        const bool is_text = field.kind >= InputField::Kind::word;
        // A name that ends a comparison only bounds the others, as `N` does in `1 ≤ u ≤ N`.
        const RE2 bounded(fmt::format(R"([≤≦<=,(] *{}\b[^\n]*[≤≦<=])", field.name));
        if (is_text || !RE2::PartialMatch(conditions, bounded)) {
            found.limits.push_back(
                {fmt::format("Give the {} of `{}`.",
                             is_text ? "length and the characters" : "range", field.name)});
        }
    }
}

ProblemDraft program_draft(std::string_view statement, const ProgramStatement& parts) {
    Findings found{.title = title_in(statement_lines(statement)), .url = url_in(statement)};
    std::vector<Sample> by_size = parts.samples;
    std::ranges::stable_sort(by_size, {}, [](const Sample& each) { return each.input.size(); });
    const Layout described = described_layout(parts.input);
    const Layout layout =
        by_size.empty() ? checked_layout(described) : layout_of_samples(by_size, described);
    found.notation = notation_of(layout);
    found.signature =
        program_signature(std::make_shared<const InputFormat>(found.notation, Origin{}));
    take_samples(parts.samples, found);
    found.limits = read_program_limits(parts, found.signature, found.examples);
    ask_for_missing_limits(found);
    // Only a TODO among the constraints keeps a problem from being judged.
    if (found.notation == notation_of(layout_of_any_text())) {
        found.signature_advice = "Write `input`: no notation was found, so it takes any lines.";
    } else if (by_size.empty()) {
        found.signature_advice = "Check `input`: it is guessed from the statement's words alone.";
        found.limits.insert(found.limits.begin(), {"Compare `input` with a sample."});
    } else {
        found.signature_advice = "Check `input`: it reads every sample, but others may too.";
    }
    ProblemDraft draft = draft_of(found);
    draft.reference = starter_program(layout);
    return draft;
}

}  // namespace

ProblemDraft draft_from_samples(std::string_view statement, std::vector<Sample> samples) {
    ProgramStatement parts = read_program_statement(statement);
    std::ranges::move(samples, std::back_inserter(parts.samples));
    return program_draft(statement, parts);
}

std::optional<ProblemDraft> draft_from_statement(std::string_view statement,
                                                 const std::optional<Signature>& declared) {
    const std::vector<std::string> lines = statement_lines(statement);
    Findings found{.title = title_in(lines), .url = url_in(statement)};
    const std::optional<ExampleTable> table = find_example_table(lines);
    // Some functions' statements have a section on the input too, but also a table of examples, a
    // solution that declares them, or a link to Programmers.
    const ProgramStatement parts = read_program_statement(statement);
    const bool is_described = !parts.input.empty() && !table && !declared && found.url.empty();
    if (is_described || !parts.samples.empty() || contains(found.url, "acmicpc"))
        return program_draft(statement, parts);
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
