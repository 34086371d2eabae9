#include "runner/languages/language.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/sanitizers.h"
#include "runner/process/machine.h"

namespace ricochet {

// One file each under languages/.
extern const Language c_language, cpp_language, java_language, javascript_language, kotlin_language,
    python_language;

namespace {

std::string built_name(const Language& language) {
    return fmt::format("{}{}", source_stem, split(language.extensions, ' ').front().substr(1));
}

/// Counts lines such as `int NAME(`, `def NAME(` and `const NAME =`. Only good enough for advice.
int count_definitions(std::string_view source, std::string_view function) {
    constexpr std::array keywords{"int", "def", "fun", "function", "const", "let"};
    int count = 0;
    for (const std::string_view line : split(source, '\n')) {
        const std::string_view code = line.substr(0, std::min(line.find("//"), line.find('#')));
        count += !trimmed(code).ends_with(");") &&
                 std::ranges::any_of(keywords, [&](const char* keyword) {
                     return contains(code, fmt::format("{} {}(", keyword, function)) ||
                            contains(code, fmt::format("{} {} ", keyword, function));
                 });
    }
    return count;
}

/// The source is known to build without the sanitizers, so no failure here is its fault.
Program build_sanitized(const Language& language, const Source& source, Builder& builder) {
    try {
        require_sanitizers(builder, builder.toolchain(language.locate), source.limits);
        return language.build(source, builder);
    } catch (const HarnessError& error) {
        throw SanitizersUnavailable(error.what());
    } catch (const CompileError& error) {
        throw SanitizersUnavailable("the file does not build with them: " + error.cause);
    }
}

}  // namespace

std::span<const Language* const> languages() {
    static constexpr std::array table{&c_language,          &cpp_language,    &java_language,
                                      &javascript_language, &kotlin_language, &python_language};
    return table;
}

const Language* language_of(const fs::path& file) {
    const std::string extension = lower_extension(file);
    for (const Language* language : languages()) {
        if (std::ranges::count(split(language->extensions, ' '), extension) > 0) return language;
    }
    return nullptr;
}

Program build(const Language& language, Source source, Builder& builder) {
    if (source.text.size() > max_source_bytes)
        throw CompileError{"the file is over 1 MiB, the limit for a submission"};
    source.text = without_byte_order_mark(source.text);
    if (contains(source.text, {"\0", 1})) {
        throw CompileError{"the file holds NUL bytes, as UTF-16 does; save it as UTF-8"};
    }
    if (trimmed(source.text).empty()) {
        throw CompileError{fmt::format("no `{}` found; the file is empty", source.signature.name)};
    }
    require_stack(source.limits.stack(), "a case");
    Program program = source.sanitize ? build_sanitized(language, source, builder)
                                      : language.build(source, builder);
    program.readable = joined(program.readable, builder.toolchain(language.locate).readable);
    program.readable.push_back(program.files->path());
    program.signature = source.signature;
    program.stack_bytes = source.limits.stack();
    program.sanitized = source.sanitize;
    program.reserves_little = !source.sanitize;
    return program;
}

std::string attributed(std::string_view text, const Language& language, std::string_view file) {
    return replaced(text, built_name(language), file);
}

std::string located(std::string_view cause, std::string_view details, const Language& language,
                    std::string_view file) {
    const std::string prefix = built_name(language) + ':';
    if (cause.starts_with(prefix)) return attributed(cause, language, file);
    std::string place(file);
    for (std::size_t at = details.find(prefix); at != std::string_view::npos;
         at = details.find(prefix)) {
        details.remove_prefix(at + prefix.size());
        const std::string_view line = details.substr(0, details.find_first_not_of("0123456789"));
        if (line.empty()) continue;
        (place += ':') += line;
        break;
    }
    return fmt::format("{}: {}", place, attributed(cause, language, file));
}

std::string explain_missing_function(std::string cause, std::string_view source,
                                     std::string_view function) {
    const int definitions = count_definitions(source, function);
    if (definitions > 1) {
        return fmt::format("{} (`{}` is defined more than once: two solutions in one file?)", cause,
                           function);
    }
    if (definitions > 0 || contains(cause, fmt::format("{}(", function)) ||
        contains(cause, fmt::format("`{}`", function))) {
        return cause;
    }
    return fmt::format("{} (no `{}` is defined here: a test, or no solution at all?)", cause,
                       function);
}

}  // namespace ricochet
