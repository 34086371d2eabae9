#include "value/declarations/source_tokens.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace ricochet {
namespace {

bool is_identifier_byte(char byte) {
    return (byte & 0x80) != 0 || std::isalnum(byte) != 0 || byte == '_' || byte == '$';
}

std::size_t size_through(std::string_view text, std::string_view end, std::size_t from) {
    const std::size_t at = text.find(end, from);
    return at == std::string_view::npos ? text.size() : at + end.size();
}

/// The size of the comment or the space at the start of `text`, or 0.
std::size_t ignored_size(std::string_view text, Dialect dialect) {
    if (contains(" \t\r\n\f\v\\", text.substr(0, 1))) return 1;
    if (text.starts_with("\u00A0")) return 2;
    const bool is_python = dialect == Dialect::python;
    if (text[0] == '#' && (dialect == Dialect::c || dialect == Dialect::cpp)) {
        std::size_t size = size_through(text, "\n", 0);
        while (size < text.size() && trimmed(text.substr(0, size)).ends_with('\\')) {
            size = size_through(text, "\n", size);
        }
        return size;
    }
    if (text[0] == '#' || (!is_python && text.starts_with("//"))) {
        return std::min(text.size(), text.find_first_of("\r\n"));
    }
    return !is_python && text.starts_with("/*") ? size_through(text, "*/", 2) : 0;
}

/// A plain string ends with its line, so that a stray quote hides little.
std::size_t string_size(std::string_view text) {
    if (text.starts_with(R"(""")") || text.starts_with("'''"))
        return size_through(text, text.substr(0, 3), 3);
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && (text[at] != '\n' || text[0] == '`')) {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(text.size(), at + 1);
}

std::size_t token_size(std::string_view text) {
    if (text[0] >= '0' && text[0] <= '9') {
        const auto is_number_byte = [](char byte) {
            return is_identifier_byte(byte) || byte == '\'';
        };
        return std::ranges::find_if_not(text, is_number_byte) - text.begin();
    }
    if (is_identifier_byte(text[0]))
        return std::ranges::find_if_not(text, is_identifier_byte) - text.begin();
    if (text[0] == '"' || text[0] == '\'' || text[0] == '`') return string_size(text);
    for (const std::string_view sign : {"...", "::", "->", "=>", "=="}) {
        if (text.starts_with(sign)) return sign.size();
    }
    return 1;
}

int bracket_step(std::string_view token) {
    if (token == "(" || token == "[" || token == "{") return 1;
    return token == ")" || token == "]" || token == "}" ? -1 : 0;
}

}  // namespace

Dialect dialect_of(std::string_view extension) {
    if (extension == ".c") return Dialect::c;
    if (extension == ".java") return Dialect::java;
    if (extension == ".kt" || extension == ".kts") return Dialect::kotlin;
    if (extension == ".js" || extension == ".mjs" || extension == ".cjs")
        return Dialect::javascript;
    return extension == ".py" ? Dialect::python : Dialect::cpp;
}

std::vector<std::string_view> source_tokens(std::string_view source, Dialect dialect) {
    std::vector<std::string_view> tokens;
    for (source = without_byte_order_mark(source); !source.empty();) {
        std::size_t size = ignored_size(source, dialect);
        if (size == 0) {
            size = token_size(source);
            tokens.push_back(source.substr(0, size));
        }
        source.remove_prefix(size);
    }
    return tokens;
}

bool is_identifier(std::string_view token) {
    return !token.empty() && is_identifier_byte(token[0]) && (token[0] < '0' || token[0] > '9');
}

std::size_t closing_bracket(Tokens tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t at = open; at < tokens.size(); ++at) {
        depth += bracket_step(tokens[at]);
        if (depth <= 0) return at;
    }
    return tokens.size();
}

std::vector<Tokens> split_at_commas(Tokens tokens) {
    std::vector<Tokens> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        depth +=
            bracket_step(tokens[at]) + (tokens[at] == "<" ? 1 : 0) - (tokens[at] == ">" ? 1 : 0);
        if (depth > 0 || tokens[at] != ",") continue;
        parts.push_back(tokens.subspan(start, at - start));
        start = at + 1;
    }
    if (start < tokens.size()) parts.push_back(tokens.subspan(start));
    return parts;
}

}  // namespace ricochet
