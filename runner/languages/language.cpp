#include "runner/languages/language.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/sanitizers.h"
#include "runner/process/machine.h"

namespace ricochet {

// One file each under languages/.
extern const Language c_language, cpp_language, java_language, javascript_language, kotlin_language,
    python_language;

namespace {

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
    program.source = source.text;
    program.stack_bytes = source.limits.stack();
    program.sanitized = source.sanitize;
    program.reserves_little = !source.sanitize;
    return program;
}

}  // namespace ricochet
