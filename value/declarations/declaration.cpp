#include "value/declaration.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/errors.h"
#include "base/text.h"
#include "value/declarations/functions.h"

namespace ricochet {
namespace {

constexpr std::size_t max_parameters = 32;

std::size_t indentation_of(std::string_view source, std::string_view token) {
    const std::string_view before(source.begin(), token.begin());
    return before.size() - (before.rfind('\n') + 1);
}

/// The places of the names after each `def` that stands directly in the class at `start`.
std::set<std::size_t> python_members(std::string_view source, Tokens tokens, std::size_t start) {
    std::set<std::size_t> places;
    std::size_t member_indentation = 0;
    for (std::size_t at = start + 1; at < tokens.size(); ++at) {
        if (tokens[at] != "def" && tokens[at] != "class") continue;
        const std::size_t indentation = indentation_of(source, tokens[at]);
        if (indentation == 0) break;
        if (member_indentation == 0) member_indentation = indentation;
        if (indentation == member_indentation) places.insert(at + 1);
    }
    return places;
}

/// The places directly in the braces of the class at `start`, except in C++'s private parts.
std::set<std::size_t> braced_members(Tokens tokens, std::size_t start, Dialect dialect) {
    std::set<std::size_t> places;
    bool is_visible = dialect != Dialect::cpp || tokens[start] == "struct";
    std::size_t at = std::find(tokens.begin() + start, tokens.end(), "{") - tokens.begin();
    for (++at; at + 1 < tokens.size() && tokens[at] != "}"; ++at) {
        if (dialect == Dialect::cpp && tokens[at + 1] == ":" && is_identifier(tokens[at])) {
            is_visible = tokens[at] == "public";
        }
        if (tokens[at] == "{") at = closing_bracket(tokens, at);
        if (is_visible) places.insert(at);
    }
    return places;
}

std::set<std::size_t> members_of_solution_class(std::string_view source, Tokens tokens,
                                                Dialect dialect) {
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if ((tokens[at] != "class" && tokens[at] != "struct") || tokens[at + 1] != "Solution")
            continue;
        return dialect == Dialect::python ? python_members(source, tokens, at)
                                          : braced_members(tokens, at, dialect);
    }
    return {};
}

std::optional<DeclaredFunction> entry_point(std::string_view source, Dialect dialect) {
    const std::vector<std::string_view> tokens = source_tokens(source, dialect);
    std::vector<DeclaredFunction> functions = declared_functions(tokens, dialect);
    // In Python a later definition replaces an earlier one.
    if (dialect == Dialect::python) std::ranges::reverse(functions);
    std::ranges::stable_partition(functions, &DeclaredFunction::is_public);
    const auto named = std::ranges::find(functions, "solution", &DeclaredFunction::name);
    if (named != functions.end()) return *named;
    const std::set<std::size_t> members = members_of_solution_class(source, tokens, dialect);
    std::erase_if(functions, [&](const DeclaredFunction& function) {
        return !function.is_public || !members.contains(function.place) ||
               function.name == "main" || function.name == "Solution";
    });
    // Helpers are often left public. They are the methods that something calls.
    if (functions.size() > 1) {
        const std::multiset<std::string_view> words(tokens.begin(), tokens.end());
        std::erase_if(functions, [&](const DeclaredFunction& function) {
            return words.count(function.name) > 1;
        });
    }
    return functions.size() == 1 ? std::optional(functions[0]) : std::nullopt;
}

void check_parameters(const Signature& signature) {
    if (signature.parameters.empty() || signature.parameters.size() > max_parameters) {
        throw InputError(fmt::format("a function takes from 1 to {} parameters", max_parameters));
    }
    for (const auto& [type, name] : signature.parameters) {
        if (std::ranges::count(signature.parameters, name, &Parameter::name) > 1) {
            throw InputError(fmt::format("two parameters are named `{}`", abridged(name, 40)));
        }
    }
}

/// Drivers put these names into source code.
bool is_ascii_name(std::string_view name) {
    return is_identifier(name) &&
           std::ranges::none_of(name, [](char byte) { return (byte & 0x80) != 0 || byte == '$'; });
}

}  // namespace

std::string declared_function_name(std::string_view source, std::string_view extension) {
    return entry_point(without_byte_order_mark(source), dialect_of(extension))
        .value_or(DeclaredFunction{})
        .name;
}

std::optional<Signature> declared_signature(std::string_view source, std::string_view extension) {
    const Dialect dialect = dialect_of(extension);
    const std::optional<DeclaredFunction> function =
        entry_point(without_byte_order_mark(source), dialect);
    std::optional<Signature> signature = function ? signature_of(*function) : std::nullopt;
    if (!signature || signature->parameters.empty()) return {};
    // Python's `int` has no limit, and an answer that does not fit would make its input invalid.
    if (dialect == Dialect::python && signature->result.scalar == Scalar::int32)
        signature->result.scalar = Scalar::int64;
    return signature;
}

Signature parse_signature(std::string_view declaration) {
    std::vector<std::string_view> tokens = source_tokens(declaration, Dialect::java);
    if (!tokens.empty() && tokens.back() == ";") tokens.pop_back();
    tokens.emplace_back("{");
    const std::vector<DeclaredFunction> functions = declared_functions(tokens, Dialect::java);
    const bool is_named =
        !functions.empty() && is_ascii_name(functions[0].name) &&
        std::ranges::all_of(functions[0].parameters, is_ascii_name, &DeclaredParameter::name);
    const std::optional<Signature> signature = is_named ? signature_of(functions[0]) : std::nullopt;
    if (!signature) {
        throw InputError(
            fmt::format("`{}` is not a signature; write the types and the names as in "
                        "Java, such as `int solution(int n, int[] a)`",
                        abridged(replaced(trimmed(declaration), "\n", " "), 80)));
    }
    check_parameters(*signature);
    return *signature;
}

}  // namespace ricochet
