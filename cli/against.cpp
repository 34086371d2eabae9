#include "cli/against.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <exception>

#include "base/text.h"
#include "base/vectors.h"
#include "cli/documents/document.h"
#include "problem/recognition/recognition.h"
#include "runner/languages/encoding.h"
#include "runner/languages/language.h"
#include "value/declaration.h"

namespace ricochet {
namespace {

/// The other solution first, as it is the more trusted.
std::vector<SourceFile> named_sources(const ProblemOptions& options) {
    std::vector<SourceFile> sources{read_named_source("--against", options.against)};
    for (const std::string& name : options.operands) {
        std::error_code absent;
        if (!fs::is_regular_file(name, absent)) continue;
        if (language_of(name) != nullptr) {
            sources.push_back({name, read_source(name)});
        } else if (is_document(name)) {
            const auto embedded = find_embedded_solution(name, "solution");
            if (embedded) sources.push_back(as_source_file(name, *embedded));
        }
    }
    return sources;
}

std::vector<Signature> candidate_signatures(const ProblemOptions& options) {
    std::string place = "--signature";
    std::vector<Signature> found;
    try {
        if (!options.signature.empty()) return {parse_signature(options.signature)};
        for (const auto& [name, text, companions] : named_sources(options)) {
            place = name;
            if (auto declared = declared_signature(text, lower_extension(name))) {
                found.push_back(*std::move(declared));
            }
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", place, error.what()));
    }
    return found;
}

}  // namespace

SourceFile read_named_source(std::string_view flag, const std::string& file) {
    if (language_of(file) == nullptr)
        throw InputError(fmt::format("{} {}: not a source file of a known language", flag, file));
    return {file, read_source(file)};
}

std::string problem_of_pair(const ProblemOptions& options) {
    if (!options.constraints.empty() || !options.signature.empty()) return {};
    for (const auto& [name, text, companions] : named_sources(options)) {
        const Recognition told = recognise(name, text);
        const bool is_known =
            told.kind == Recognition::Kind::catalog || told.kind == Recognition::Kind::folder;
        if (is_known) return told.problem;
    }
    return {};
}

ProblemDefinition define_from_options(const ProblemOptions& options) {
    read_named_source("--against",
                      options.against);  // so that a missing file is the first thing reported
    // The two files may name their parameters differently, and the constraints follow either.
    std::exception_ptr first_error;
    for (Signature& signature : candidate_signatures(options)) {
        try {
            return {.id = options.against,
                    .constraints = std::make_shared<const Constraints>(
                        std::move(signature), options.constraints, Origin{"--constraints"}),
                    .digest = digest({options.constraints, options.signature})};
        } catch (const InputError&) {
            if (!first_error) first_error = std::current_exception();
        }
    }
    if (first_error) std::rethrow_exception(first_error);
    throw InputError(
        "neither file declares its types; give them as Java would, as in "
        "--signature \"int solution(int[] a, String s)\"");
}

}  // namespace ricochet
