#include "problem/recognition/source_clues.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "base/messages/problem.h"
#include "base/spelling.h"
#include "base/text.h"
#include "problem/catalog/catalog.h"
#include "problem/recognition/near_misses.h"

namespace ricochet {
namespace {

/// Python's `input = sys.stdin.readline` is a habit, and reads nothing until it is called.
bool is_input_call(std::string_view word, std::string_view next, std::string_view third,
                   Dialect dialect) {
    switch (dialect) {
        case Dialect::python:
            return next == "(" && (is_one_of(word, {"input", "readline", "readlines"}) ||
                                   (is_one_of(word, {"open", "read", "FileIO"}) && third == "0") ||
                                   (word == "open" && contains(third, "dev/stdin")));
        case Dialect::javascript:
            return is_one_of(word, {"readFileSync", "readSync", "stdin"});
        case Dialect::java:
        case Dialect::kotlin:
            return (word == "System" && is_one_of(third, {"in", "`in`"})) ||
                   (next == "(" && is_one_of(word, {"readLine", "readln", "readlnOrNull"}));
        default:
            return (word == "cin" && is_one_of(next, {">", ".", ","})) ||
                   (is_one_of(word, {"stdin", "STDIN_FILENO"}) && is_one_of(next, {")", ","})) ||
                   (next == "(" &&
                    is_one_of(word, {"scanf", "getchar", "getchar_unlocked", "gets"})) ||
                   (next == "(" && is_one_of(word, {"read", "fstat"}) && third == "0");
    }
}

/// Rust, Go and C# have no dialect, and are read as C++ is.
bool has_plain_input_call(Tokens tokens, std::string_view extension) {
    return is_one_of(extension, {".rs", ".go", ".cs"}) &&
           std::ranges::any_of(tokens, [](std::string_view word) {
               return is_one_of(word, {"stdin", "Stdin", "Scan", "Scanf", "Scanln", "ReadLine",
                                       "OpenStandardInput"});
           });
}

bool has_input_call(Tokens tokens, Dialect dialect) {
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (is_input_call(tokens[at], tokens[at + 1], tokens[at + 2], dialect)) return true;
        if (is_one_of(tokens[at], {"stdin", "buffer"}) && tokens[at + 2] == "read" &&
            (tokens[at] == "stdin" || (at >= 2 && tokens[at - 2] == "stdin")))
            return true;
        if (at > 0 && tokens[at - 1] == "in" && tokens[at + 2] == "stdin") return true;
    }
    return false;
}

/// Python's `open("output.txt", "w")` and C's `freopen` of stdout are no input.
bool opens_data_file(Tokens tokens) {
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (!is_one_of(tokens[at], {"readFileSync", "createReadStream", "open", "fopen", "freopen",
                                    "File", "FileReader", "FileInputStream"}) ||
            tokens[at + 1] != "(")
            continue;
        // JavaScript often names the file in a variable first.
        const bool is_indirect = tokens[at] == "readFileSync";
        const Tokens near = is_indirect ? tokens : tokens.subspan(at + 2, 1);
        const auto is_data_file = [](std::string_view token) {
            token.remove_suffix(1);
            return (token.ends_with(".txt") || token.ends_with(".in")) && !contains(token, "out");
        };
        if (std::ranges::any_of(near, is_data_file)) return true;
    }
    return false;
}

/// Whether anything in it could choose stdin on a judge, or read it beside the file.
bool may_choose_standard_input(Tokens tokens, Dialect dialect) {
    bool redirects = false;
    bool reads = false;
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        const std::string_view word = tokens[at];
        if (contains(word, "dev/stdin") || contains(word, "ONLINE_JUDGE") ||
            is_one_of(word, {"platform", "exists", "existsSync", "isfile", "argv", "environ", "env",
                             "getenv", "getProperty", "except"}) ||
            (is_one_of(word, {"readFileSync", "open"}) && tokens[at + 2] == "0"))
            return true;
        redirects = redirects || is_one_of(word, {"freopen", "setIn"}) ||
                    (word == "stdin" && tokens[at + 1] == "=");
        reads = reads ||
                (!is_one_of(word, {"readFileSync", "readline", "readlines", "readLine"}) &&
                 is_input_call(word, tokens[at + 1], tokens[at + 2], dialect)) ||
                word == "stdin";
    }
    return reads && !redirects;
}

bool has_literal(Tokens tokens, std::string_view text) {
    return std::ranges::any_of(tokens, [&](std::string_view token) {
        return token.size() == text.size() + 2 && !is_identifier(token) &&
               token.substr(1).starts_with(text);
    });
}

std::string capital_letter_literals(Tokens tokens) {
    std::string letters;
    for (const std::string_view token : tokens) {
        if (token.size() == 3 && contains("'\"`", token.substr(0, 1)) && token[1] >= 'A' &&
            token[1] <= 'Z') {
            letters += token[1];
        }
    }
    return letters;
}

/// A type that we cannot read may be one that the site takes, so it is left to the compiler.
bool may_stand_for(const SpelledType& spelled, Type wanted) {
    if (!spelled.type) return !contains(spelled.objection, "`void`");
    const auto is_text = [](Type type) {
        return type.scalar == Scalar::string || type.scalar == Scalar::character;
    };
    return spelled.type->depth == wanted.depth && is_text(*spelled.type) == is_text(wanted);
}

std::string comparable_name(std::string_view name) {
    return lower_case(replaced(name, "_", ""));
}

/// How many of the site's problems have a parameter of each name.
std::map<std::string, int, std::less<>> count_parameter_names() {
    std::map<std::string, int, std::less<>> uses;
    for (const CatalogEntry& entry : programmers_entries()) {
        for (const Parameter& parameter : entry.signature.parameters)
            ++uses[comparable_name(parameter.name)];
    }
    return uses;
}

bool is_peculiar(std::string_view name) {
    constexpr int most_uses = 4;
    static const auto uses = count_parameter_names();
    const auto used = uses.find(name);
    return name.size() > 3 && (used == uses.end() || used->second <= most_uses) &&
           !is_one_of(name, {"array", "board", "data", "info", "left", "maps", "name", "number",
                             "numbers", "right", "target", "word", "words"});
}

struct SharedNames {
    bool all = true;
    bool peculiar = false;
};

SharedNames shared_names(const DeclaredFunction& function, const Signature& signature) {
    SharedNames shared{.all = function.parameters.size() >= signature.parameters.size()};
    for (std::size_t at = 0; at < std::min(function.parameters.size(), signature.parameters.size());
         ++at) {
        const std::string name = comparable_name(signature.parameters[at].name);
        const bool same = name == comparable_name(function.parameters[at].name);
        shared.all = shared.all && same;
        shared.peculiar = shared.peculiar || (same && is_peculiar(name));
    }
    return shared;
}

/// The names that both have, in whatever places.
std::vector<std::string> common_names(const DeclaredFunction& function,
                                      const Signature& signature) {
    std::vector<std::string> names;
    for (const Parameter& parameter : signature.parameters) {
        std::string name = comparable_name(parameter.name);
        const auto is_same = [&](const DeclaredParameter& each) {
            return comparable_name(each.name) == name;
        };
        if (std::ranges::any_of(function.parameters, is_same)) names.push_back(std::move(name));
    }
    return names;
}

bool takes_arguments(const DeclaredFunction& function, const Signature& signature,
                     Dialect dialect) {
    const auto& parameters = function.parameters;
    const std::size_t given = signature.parameters.size();
    const std::size_t required =
        std::ranges::count(parameters, false, &DeclaredParameter::has_default);
    const bool count_fits =
        required <= given && (given <= parameters.size() || function.is_variadic);
    if (!count_fits || dialect == Dialect::python) return count_fits;
    for (std::size_t at = 0; at < std::min(given, parameters.size()); ++at) {
        if (!may_stand_for(parameters[at].type, signature.parameters[at].type)) return false;
    }
    return true;
}

bool can_be_called(const DeclaredFunction& function, const Signature& signature, Dialect dialect) {
    return takes_arguments(function, signature, dialect) &&
           (dialect == Dialect::python || may_stand_for(function.result, signature.result));
}

}  // namespace

SourceClues::SourceClues(std::string_view source, std::string_view extension,
                         std::string_view function)
    : dialect_(dialect_of(extension)) {
    const std::vector<std::string_view> tokens = source_tokens(source, dialect_);
    const std::vector<DeclaredFunction> declared = declared_functions(tokens, dialect_);
    std::ranges::copy_if(declared, std::back_inserter(functions_),
                         [&](const DeclaredFunction& each) { return each.name == function; });
    if (functions_.empty()) near_misses_ = near_misses(function, declared, tokens, dialect_);
    letters_ = capital_letter_literals(tokens);
    indexes_twice_ = std::ranges::adjacent_find(tokens, [](auto first, auto second) {
                         return first == "]" && second == "[";
                     }) != tokens.end();
    reads_standard_input_ =
        has_input_call(tokens, dialect_) || has_plain_input_call(tokens, extension);
    // The tokens leave out the preprocessor's lines.
    reads_only_own_file_ = opens_data_file(tokens) && !contains(source, "#if") &&
                           !may_choose_standard_input(tokens, dialect_);
    has_main_ = std::ranges::count(tokens, "main") + std::ranges::count(tokens, "stdin") > 0;
    has_solution_class_ = std::ranges::count(tokens, "Solution") > 0;
    answers_yes_or_no_ = has_literal(tokens, "YES") && has_literal(tokens, "NO");
    // In these languages a later definition replaces an earlier one.
    if (functions_.size() > 1 && (dialect_ == Dialect::python || dialect_ == Dialect::javascript)) {
        const auto is_variable = [](const DeclaredFunction& each) {
            return each.is_variadic && each.parameters.empty();
        };
        if (!std::ranges::all_of(functions_, is_variable)) std::erase_if(functions_, is_variable);
        functions_.erase(functions_.begin(), functions_.end() - 1);
    }
}

bool SourceClues::fits(const Signature& signature) const {
    return std::ranges::any_of(functions_, [&](const DeclaredFunction& function) {
        // JavaScript lets a function declare more or fewer parameters than it gets.
        return can_be_called(function, signature, dialect_) ||
               (dialect_ == Dialect::javascript && shared_names(function, signature).peculiar);
    });
}

bool SourceClues::confirms(const Signature& signature, Strength strength) const {
    return std::ranges::any_of(functions_, [&](const DeclaredFunction& function) {
        const auto [all, peculiar] = shared_names(function, signature);
        const bool is_enough = strength == Strength::faint ? all && peculiar : all || peculiar;
        return strength != Strength::none && is_enough &&
               can_be_called(function, signature, dialect_);
    });
}

bool SourceClues::attempts(const Signature& signature, bool is_certain) const {
    const auto is_attempt = [&](const DeclaredFunction& function) {
        const std::vector<std::string> names = common_names(function, signature);
        if (!is_certain) return std::ranges::any_of(names, is_peculiar);
        return !names.empty() || takes_arguments(function, signature, dialect_);
    };
    return !reads_standard_input_ &&
           std::ranges::any_of(has_function() ? functions_ : near_misses_, is_attempt);
}

Message SourceClues::misfit(const Signature& signature) const {
    if (!has_function() || fits(signature)) return {};
    const DeclaredFunction& function = functions_.back();
    if (takes_arguments(function, signature, dialect_)) {
        return msg::returns_other_type(
            function.name, function.result.type ? to_string(*function.result.type) : "void",
            to_string(signature));
    }
    std::vector<std::string> parameters;
    parameters.reserve(function.parameters.size());
    for (const DeclaredParameter& parameter : function.parameters) {
        const std::optional<Type>& type = parameter.type.type;
        parameters.push_back((type ? to_string(*type) + ' ' : "") + parameter.name);
    }
    return msg::takes_other_parameters(function.name, fmt::to_string(fmt::join(parameters, ", ")),
                                       to_string(signature));
}

}  // namespace ricochet
