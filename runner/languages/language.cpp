#include "runner/languages/language.h"

#include <algorithm>
#include <array>

#include "base/messages/common.h"
#include "base/messages/machine.h"
#include "base/messages/source.h"
#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/sanitizers.h"
#include "runner/languages/definitions.h"
#include "runner/languages/encoding.h"
#include "runner/languages/missing.h"
#include "runner/languages/plain/plain.h"
#include "runner/languages/reuse.h"
#include "runner/process/machine.h"
#include "value/input_format/input_format.h"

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
        throw SanitizersUnavailable(error.message);
    } catch (const CompileError& error) {
        throw SanitizersUnavailable(msg::does_not_build_sanitized(error.cause));
    }
}

const Toolchain& toolchain_for(const Language& language, const Source& source, Builder& builder) {
    return language.choose != nullptr ? language.choose(source, builder)
                                      : builder.toolchain(language.locate);
}

auto diagnosis_of(const Language& language, const Toolchain& toolchain, const Source& source) {
    return [&language, toolchain, file = source.file,
            text = std::string(source.text)](std::string_view said) {
        check_missing_feature(language, toolchain, text, said);
        return check_missing_module(language, toolchain, file, said);
    };
}

}  // namespace

std::span<const Language* const> languages() {
    static constexpr std::array table{&c_language,          &cpp_language,    &java_language,
                                      &javascript_language, &kotlin_language, &python_language};
    return table;
}

std::span<const Language* const> all_languages() {
    static const std::vector<const Language*> table = [] {
        std::vector<const Language*> all(languages().begin(), languages().end());
        for (const Language& language : plain_languages()) all.push_back(&language);
        return all;
    }();
    return table;
}

const Language* language_of(const fs::path& file) {
    const std::string extension = lower_extension(file);
    for (const Language* language : all_languages()) {
        if (std::ranges::count(split(language->extensions, ' '), extension) > 0) return language;
    }
    return nullptr;
}

std::string toolchain_digest(const Language& language, const Source& source, Builder& builder) {
    return digest({toolchain_for(language, source, builder).identity(),
                   language.surroundings != nullptr ? language.surroundings(builder) : ""});
}

Program build(const Language& language, Source source, Builder& builder) {
    if (!language.takes_functions && !source.signature.is_program())
        throw InputError(msg::only_programs(language.name));
    if (source.text.size() > max_source_bytes) throw CompileError{msg::source_too_large()};
    const std::string text = decode_source(std::string(source.text));
    source.text = without_byte_order_mark(text);
    require_known_text(source.text, dialect_of(language.extension()), source.file);
    if (trimmed(source.text).empty()) {
        throw CompileError{msg::source_empty(source.signature.name)};
    }
    require_stack(source.limits.stack(), msg::for_case());
    const Toolchain& toolchain = toolchain_for(language, source, builder);
    const auto diagnose = diagnosis_of(language, toolchain, source);
    Program program;
    try {
        program = source.is_sanitized() ? build_sanitized(language, source, builder)
                                        : language.build(source, builder);
    } catch (CompileError& error) {
        // Nothing that could be installed would fix a file that is no solution.
        const bool may_solve = source.signature.is_program() || may_be_defined(language, source);
        const Message advice = may_solve ? diagnose(error.details) : Message();
        if (!advice.empty()) error.cause = msg::with_remark(error.cause, advice);
        throw;
    }
    if (source.signature.is_program() && !is_reusable(language, source.text))
        program.command.clear();
    program.diagnose = diagnose;
    program.environment = joined(program.environment, toolchain.environment);
    program.readable = joined(program.readable, toolchain.readable);
    program.readable.push_back(program.files->path());
    program.signature = source.signature;
    if (const auto& format = source.signature.input_format)
        program.input = [format](const Arguments& arguments) { return format->write(arguments); };
    program.source = source.text;
    program.stack_bytes = source.limits.stack();
    program.sanitized = source.is_sanitized();
    program.reserves_little = !source.is_sanitized();
    return program;
}

}  // namespace ricochet
