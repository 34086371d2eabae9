#include "runner/languages/native/outline.h"

#include <algorithm>
#include <cctype>
#include <span>

namespace ricochet {
namespace {

using Tokens = std::span<const std::string_view>;

bool is_word_byte(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
}

/// The length of the text up to and including `last`, which a backslash escapes.
std::size_t length_up_to(std::string_view text, char last) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != last && text[at] != '\n') {
        if (text[at++] == '\\') at += text.substr(at).starts_with("\r\n") ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// The length of the space, comment, directive or literal with which a text starts.
std::size_t skipped_length(std::string_view text) {
    if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
    if (text.starts_with("//") || text[0] == '#') return length_up_to(text, '\n');
    if (text[0] == '"' || text[0] == '\'') return length_up_to(text, text[0]);
    return std::isspace(static_cast<unsigned char>(text[0])) != 0 ? 1 : 0;
}

/// Words, numbers and single marks.
std::vector<std::string_view> code_tokens(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        std::size_t length = skipped_length(text);
        if (length == 0) {
            const bool is_number = std::isdigit(static_cast<unsigned char>(text[0])) != 0;
            while (length < text.size() &&
                   (is_word_byte(text[length]) || (is_number && text[length] == '\''))) {
                ++length;
            }
            length = std::max<std::size_t>(length, 1);
            tokens.push_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
    return tokens;
}

/// `tokens` starts after the opening parenthesis.
std::vector<std::string> parameters_in(Tokens tokens) {
    std::vector<std::string> parameters(1);
    int depth = 0;
    for (const std::string_view token : tokens) {
        depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
        if (depth < 0) break;
        if (token == "," && depth == 0) {
            parameters.emplace_back();
        } else {
            parameters.back().append(" ").append(token).append(" ");
        }
    }
    return parameters;
}

}  // namespace

Outline outline_of(std::string_view source, std::string_view function) {
    const std::vector<std::string_view> tokens = code_tokens(source);
    Outline outline;
    int depth = 0;
    bool in_solution = false;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        const std::string_view before = tokens[at - 1];
        const std::string_view token = tokens[at];
        depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
        if (depth == 0 && (token == "}" || token == ";")) in_solution = false;
        if (depth == 0 && token == "Solution")
            in_solution |= before == "class" || before == "struct";
        if (token != function || tokens[at + 1] != "(") continue;
        outline.is_in_solution_class |= in_solution && depth == 1;
        if (depth > 0 || before == ":" || before == "=" || before == ".") continue;
        outline.is_free = true;
        outline.parameters = parameters_in(Tokens(tokens).subspan(at + 2));
    }
    return outline;
}

}  // namespace ricochet
