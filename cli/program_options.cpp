#include "cli/program_options.h"

#include <fmt/format.h>
#include <algorithm>

#include "base/messages/programs.h"
#include "base/text.h"
#include "cli/against.h"
#include "cli/sources.h"
#include "problem/recognition/recognition.h"
#include "problem/recognition/source_clues.h"
#include "runner/languages/encoding.h"
#include "runner/languages/language.h"
#include "value/input_format/input_format.h"

namespace ricochet {
namespace {

/// Nothing for a file of a known problem, which has that problem's kind whatever it looks like.
std::optional<SourceClues> clues_of_unknown(const fs::path& file) {
    if (language_of(file) == nullptr || !fs::is_regular_file(file)) return std::nullopt;
    const std::string source = read_source(file);
    const Recognition::Kind kind = recognise(file, source).kind;
    if (kind == Recognition::Kind::catalog || kind == Recognition::Kind::folder)
        return std::nullopt;
    return SourceClues(source, lower_extension(file));
}

bool may_name_unknown_programs(const std::string& operand) {
    std::error_code absent;
    Report ignored;
    const std::vector<fs::path> files = fs::is_directory(operand, absent)
                                            ? find_sources(operand, ignored)
                                            : std::vector<fs::path>{operand};
    return !files.empty() && std::ranges::all_of(files, [](const fs::path& file) {
        const std::optional<SourceClues> code = clues_of_unknown(file);
        return code && code->may_be_program();
    });
}

}  // namespace

bool asks_for_programs(const ProblemOptions& options) {
    if (!options.problem.empty() || !options.signature.empty()) return false;
    if (!options.input.empty() || !options.generator.empty()) return true;
    if (!options.against.empty()) {
        const std::optional<SourceClues> code = clues_of_unknown(options.against);
        return code && code->is_program();
    }
    return !options.cases.empty() &&
           std::ranges::any_of(options.operands, may_name_unknown_programs);
}

ProblemDefinition define_program_problem(const ProblemOptions& options) {
    const bool has_texts = !options.generator.empty() || !options.cases.empty();
    if (options.input.empty() && (!has_texts || !options.constraints.empty())) {
        throw InputError(fmt::format(
            R"({} is a program that reads stdin; describe its input, as in --input "n; a[n]" with --constraints, or give --generator or --cases)",
            options.against));
    }
    const auto format = options.input.empty()
                            ? std::make_shared<const InputFormat>()
                            : std::make_shared<const InputFormat>(options.input, Origin{"--input"});
    ProblemDefinition definition{
        .id = options.against.empty() ? options.cases : options.against,
        .constraints = program_constraints(format, options.constraints, {"--constraints"}),
        .rule = rule_for_programs,
        .digest = digest({options.input, options.constraints})};
    if (!options.generator.empty())
        definition.generators = {read_named_source("--generator", options.generator)};
    return definition;
}

Message wrong_kind(std::string_view source, std::string_view extension, const Signature& wanted) {
    const SourceClues code(source, extension, wanted.is_program() ? "solution" : wanted.name);
    if (wanted.is_program()) return code.is_only_function() ? msg::skip_is_function() : Message();
    return code.is_only_program() ? msg::skip_is_program() : Message();
}

}  // namespace ricochet
