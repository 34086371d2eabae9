#include "problem/definition/problem_file.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/errors.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/catalog/catalog.h"
#include "value/input_format/input_format.h"

namespace ricochet {
namespace {

constexpr std::array<std::string_view, 12> problem_keys{
    "title",          "aliases",    "url",     "signature", "constraints", "examples",
    "format_version", "time_limit", "compare", "tolerance", "input",       "memory_limit"};
constexpr std::array<std::string_view, 2> example_keys{"arguments", "result"};
constexpr std::array<std::string_view, 2> program_example_keys{"input", "output"};

// NOLINTNEXTLINE(misc-no-recursion): arrays nest, as deep as toml++ allows
Value value_of_toml(const toml::node& node) {
    if (const auto* integer = node.as_integer()) return integer->get();
    if (const auto* boolean = node.as_boolean()) return boolean->get();
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* real = node.as_floating_point())
        return std::isfinite(real->get()) ? Value(real->get()) : Value();
    if (!node.is_array()) return {};
    Value::Items items;
    items.reserve(node.as_array()->size());
    for (const toml::node& item : *node.as_array()) items.push_back(value_of_toml(item));
    return items;
}

class ProblemFile {
public:
    ProblemFile(std::string_view text, const std::string& name)
        : text_(without_byte_order_mark(text)), name_(name) {
        check_encoding();
        check_key_depth();
        try {
            table_ = toml::parse(text_);
        } catch (const toml::parse_error& error) {
            fail(error.source().begin.line, error.description());
        }
        check_version();
        check_keys(table_, problem_keys);
        for (const toml::table* table : example_tables())
            check_keys(*table, is_program() ? program_example_keys : example_keys);
    }

    ProblemHeading heading() const { return {text_at("title"), aliases(), signature()}; }

    ProblemDefinition definition(const std::string& reference_function) const {
        ProblemDefinition definition{
            .title = text_at("title"), .aliases = aliases(), .url = text_at("url")};
        Signature declared = signature();
        if (declared.name == "solution" && !is_program() && !reference_function.empty() &&
            reference_function != declared.name) {
            declared.name = reference_function;
            declared.site = Site::leetcode;
        }
        const toml::node& constraints = required(table_, "constraints");
        definition.constraints =
            is_program() ? program_constraints(declared.input_format, text_at("constraints"),
                                               origin_of(constraints))
                         : std::make_shared<const Constraints>(declared, text_at("constraints"),
                                                               origin_of(constraints));
        if (is_program()) definition.rule = rule_for_programs;
        definition.unfinished = unfinished_lines(origin_of(constraints));
        definition.digest = digest({text_});
        definition.examples = examples(declared);
        definition.time_limit =
            Seconds(number_at("time_limit", definition.time_limit.count(), 0.001, 3600));
        if (table_.contains("memory_limit")) {
            definition.memory_limit =
                static_cast<std::uint64_t>(number_at("memory_limit", 0, 1, 1 << 20) * mebibyte);
        }
        if (!linked_baekjoon_ids(definition.url).empty())
            definition.limit_rule = LimitRule::baekjoon;
        definition.rule = {order(definition.rule.order),
                           number_at("tolerance", definition.rule.tolerance, 0, 1)};
        return definition;
    }

private:
    [[noreturn]] void fail(std::size_t line, std::string_view cause) const {
        throw InputError(fmt::format("{}:{}: {}", name_, std::max<std::size_t>(line, 1), cause));
    }

    [[noreturn]] void fail(const toml::node& node, std::string_view cause) const {
        fail(node.source().begin.line, cause);
    }

    void check_encoding() const {
        const std::size_t at = find_malformed_utf8(text_);
        if (at == std::string_view::npos) return;
        fail(std::ranges::count(text_.substr(0, at), '\n') + 1,
             "this is not UTF-8; save the file in that encoding");
    }

    /// toml++ does not limit the depth of keys such as `a.b.c`, and would run out of stack.
    void check_key_depth() const {
        constexpr std::size_t max_dots = 10'000;
        std::size_t dots = 0;
        for (std::size_t at = 1; at < text_.size(); ++at)
            dots += text_[at] == '.' && text_[at - 1] != '.' ? 1 : 0;
        if (dots > max_dots)
            fail(1, fmt::format("there are over {} dots; keep the examples small", max_dots));
    }

    void check_version() const {
        const toml::node* version = table_.get("format_version");
        if (version == nullptr || value_of_toml(*version) == 1) return;
        fail(*version,
             "this ricochet reads only `format_version = 1`; a newer one may read this problem");
    }

    void check_keys(const toml::table& table, std::span<const std::string_view> known) const {
        for (const auto& [key, node] : table) {
            if (std::ranges::count(known, key.str()) > 0) continue;
            const bool is_misplaced = std::ranges::count(problem_keys, key.str()) > 0;
            fail(key.source().begin.line,
                 is_misplaced
                     ? fmt::format("`{}` must stand above the first [[examples]]", key.str())
                     : fmt::format("unknown key `{}`; did you mean `{}`?", abridged(key.str(), 40),
                                   nearest_name(key.str(), known)));
        }
    }

    const toml::node& required(const toml::table& table, std::string_view key) const {
        const toml::node* node = table.get(key);
        if (node == nullptr) fail(table, fmt::format("the key `{}` is missing", key));
        return *node;
    }

    std::string text_at(std::string_view key) const {
        const toml::node* node = table_.get(key);
        if (node == nullptr) return {};
        if (!node->is_string()) fail(*node, fmt::format("`{}` must be a text in quotes", key));
        return node->as_string()->get();
    }

    double number_at(std::string_view key, double otherwise, double least, double most) const {
        const toml::node* node = table_.get(key);
        if (node == nullptr) return otherwise;
        const std::optional<Value> number = conform(value_of_toml(*node), {Scalar::real});
        if (number && number->real() >= least && number->real() <= most) return number->real();
        fail(*node, fmt::format("`{}` must be a number from {} to {}", key, least, most));
    }

    std::vector<std::string> aliases() const {
        const toml::node* node = table_.get("aliases");
        if (node == nullptr) return {};
        const std::optional<Value> texts = conform(value_of_toml(*node), {Scalar::string, 1});
        if (!texts) fail(*node, R"(`aliases` must be a list of texts, such as ["One", "Two"])");
        return texts->texts();
    }

    AnswerRule::Order order(AnswerRule::Order otherwise) const {
        if (!table_.contains("compare")) return otherwise;
        const std::string name = text_at("compare");
        try {
            return parse_order(name, is_program());
        } catch (const InputError& error) {
            fail(required(table_, "compare"), fmt::format("`compare` {}", error.what()));
        }
    }

    bool is_program() const { return table_.contains("input"); }

    Signature signature() const {
        if (is_program()) {
            const toml::node& input = required(table_, "input");
            if (table_.contains("signature"))
                fail(input,
                     "give `input` for a program or `signature` for a function, but not both");
            return program_signature(
                std::make_shared<const InputFormat>(text_at("input"), origin_of(input)));
        }
        const toml::node& node = required(table_, "signature");
        const std::string declaration = text_at("signature");
        try {
            return parse_signature(declaration);
        } catch (const InputError& error) {
            fail(node, error.what());
        }
    }

    /// Where the content of a string starts. TOML drops a line break after the opening quotes.
    Origin origin_of(const toml::node& string) const {
        const auto [line, column] = string.source().begin;
        std::string_view rest = text_;
        for (std::size_t skipped = 1; skipped < line; ++skipped) take_until(rest, '\n');
        for (std::size_t skipped = 1; skipped < column && !rest.empty(); ++skipped)
            take_character(rest);
        const int quotes = rest.starts_with("'''") || rest.starts_with(R"(""")") ? 3 : 1;
        rest.remove_prefix(std::min<std::size_t>(quotes, rest.size()));
        if (rest.starts_with('\n') || rest.starts_with("\r\n"))
            return {name_, static_cast<int>(line) + 1};
        return {name_, static_cast<int>(line), static_cast<int>(column) + quotes};
    }

    std::vector<std::string> unfinished_lines(const Origin& origin) const {
        const std::string constraints = text_at("constraints");
        std::vector<std::string> found;
        int number = origin.first_line;
        for (std::string_view rest = constraints; !rest.empty(); ++number) {
            const std::string_view line = trimmed(take_until(rest, '\n'));
            if (line.starts_with('#') && trimmed(line.substr(1)).starts_with("TODO"))
                found.push_back(fmt::format("line {} `{}`", number, abridged(line, 200)));
        }
        return found;
    }

    Value typed(const toml::node& node, Type type, std::string_view subject) const {
        std::optional<Value> value = conform(value_of_toml(node), type);
        if (value && fits(*value, type)) return *std::move(value);
        fail(node, fmt::format("{} of this example {} {}", subject,
                               value ? "is too large for the type" : "must have the type",
                               to_string(type)));
    }

    Example program_example(const toml::table& table, const InputFormat& format) const {
        const auto text_of = [&](std::string_view key) {
            return typed(required(table, key), {Scalar::string}, fmt::format("`{}`", key)).text();
        };
        const int line = static_cast<int>(required(table, "input").source().begin.line);
        return {format.read(text_of("input"),
                            fmt::format("{}:{}: in this example's input", name_, line)),
                text_of("output"), line};
    }

    Example example(const toml::table& table, const Signature& declared) const {
        if (declared.is_program()) return program_example(table, *declared.input_format);
        const toml::node& node = required(table, "arguments");
        const toml::array* arguments = node.as_array();
        if (arguments == nullptr || arguments->size() != declared.parameters.size()) {
            fail(node,
                 fmt::format("`arguments` must be a list with one value for each parameter of "
                             "`{}`; an array needs brackets of its own",
                             to_string(declared)));
        }
        Example read{.line = static_cast<int>(node.source().begin.line)};
        for (const auto& [type, name] : declared.parameters) {
            read.arguments.push_back(
                typed((*arguments)[read.arguments.size()], type, fmt::format("`{}`", name)));
        }
        read.result = typed(required(table, "result"), declared.result, "the result");
        return read;
    }

    std::vector<Example> examples(const Signature& declared) const {
        std::vector<Example> read;
        for (const toml::table* table : example_tables()) read.push_back(example(*table, declared));
        return read;
    }

    std::vector<const toml::table*> example_tables() const {
        constexpr std::string_view advice = "each example starts with a line [[examples]]";
        const toml::node* node = table_.get("examples");
        if (node == nullptr) return {};
        if (!node->is_array()) fail(*node, advice);
        std::vector<const toml::table*> tables;
        for (const toml::node& each : *node->as_array()) {
            if (!each.is_table()) fail(each, advice);
            tables.push_back(each.as_table());
        }
        return tables;
    }

    std::string_view text_;
    const std::string& name_;
    toml::table table_;
};

}  // namespace

ProblemHeading read_problem_heading(std::string_view text, const std::string& name) {
    return ProblemFile(text, name).heading();
}

ProblemDefinition read_problem_file(std::string_view text, const std::string& name,
                                    const std::string& reference_function) {
    return ProblemFile(text, name).definition(reference_function);
}

}  // namespace ricochet
