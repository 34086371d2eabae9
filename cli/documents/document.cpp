#include "cli/documents/document.h"

#include <fmt/format.h>

#include "base/errors.h"
#include "base/text.h"
#include "cli/documents/readers.h"
#include "problem/recognition/source_clues.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

std::string read_document(const fs::path& file) {
    constexpr std::size_t most_bytes = 64 * mebibyte;  // a notebook holds its pictures too
    const std::string text = read_file(file, most_bytes + 1);
    if (text.size() > most_bytes) {
        throw InputError(
            fmt::format("{}: over 64 MiB; save the solution in a file of its own", file.string()));
    }
    return replaced(without_byte_order_mark(text), "\r\n", "\n");
}

}  // namespace

bool is_notebook(const fs::path& file) {
    return lower_extension(file) == ".ipynb";
}

bool is_document(const fs::path& file) {
    const std::string extension = lower_extension(file);
    return is_notebook(file) || extension == ".md" || extension == ".markdown";
}

std::string extension_for_language(std::string_view name) {
    std::string word = lower_case(std::string(name));
    word.erase(word.find_last_not_of("0123456789") + 1);  // as in python3 and c++17
    if (word == "node" || word == "nodejs") word = "js";
    if (const Language* language = language_of("code." + word)) word = language->name;
    for (const Language* language : languages()) {
        if (language->name == word) return std::string(split(language->extensions, ' ').front());
    }
    return {};
}

bool defines_function(std::string_view code, std::string_view extension,
                      std::string_view function) {
    return !extension.empty() && SourceClues(code, extension, function).has_function();
}

std::optional<EmbeddedSolution> find_embedded_solution(const fs::path& file,
                                                       std::string_view function) {
    const std::string text = read_document(file);
    return is_notebook(file) ? solution_in_notebook(text, file.string(), function)
                             : solution_in_markdown(text, function);
}

SourceFile as_source_file(const fs::path& file, const EmbeddedSolution& solution) {
    const std::string document = read_document(file);
    const std::string_view comment = solution.extension == ".py" ? "#" : "//";
    std::string text;
    for (const std::string_view line : split(document, '\n')) {
        if (contains(line, "programmers.co.kr/")) text += fmt::format("{} {}\n", comment, line);
    }
    text += trimmed(solution.text);
    return {fs::path(file).replace_extension(solution.extension), text};
}

}  // namespace ricochet
