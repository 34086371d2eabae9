#include "runner/languages/native/outline.h"

#include "value/declarations/source_tokens.h"

namespace ricochet {
namespace {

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
    const std::vector<std::string_view> tokens = source_tokens(source, Dialect::cpp);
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
        if (depth > 0 || before == "::" || before == "=" || before == ".") continue;
        outline.is_free = true;
        outline.parameters = parameters_in(Tokens(tokens).subspan(at + 2));
    }
    return outline;
}

}  // namespace ricochet
