#include <fmt/format.h>

#include "base/errors.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "problem/definition/problem_file.h"
#include "problem/draft/draft.h"
#include "report/wording/terminal.h"
#include "runner/languages/language.h"
#include "value/declaration.h"

namespace ricochet {
namespace {

std::string read_origin(const fs::path& file) {
    std::string text = read_file(file == "-" ? "/dev/stdin" : file, max_problem_file_bytes + 1);
    if (text.size() <= max_problem_file_bytes) return text;
    throw InputError(fmt::format("{}: larger than the limit of {} MiB", file.string(),
                                 max_problem_file_bytes / mebibyte));
}

/// BaekjoonHub keeps solutions beside each README, and they know the types better than its
/// examples.
std::optional<Signature> signature_beside(const fs::path& readme) {
    if (lower_case(readme.filename()) != "readme.md") return {};
    std::optional<Signature> agreed;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(fs::absolute(readme).parent_path(), ignored)) {
        if (!entry.is_regular_file(ignored) || language_of(entry) == nullptr) continue;
        try {
            const auto declared = declared_signature(read_origin(entry), lower_extension(entry));
            if (declared && agreed && declared != agreed) return {};
            if (declared) agreed = declared;
        } catch (const InputError&) {
            return {};
        }
    }
    return agreed;
}

std::optional<ProblemDraft> draft_from(const fs::path& file) {
    const std::string text = read_origin(file);
    if (language_of(file) != nullptr) {
        try {
            return draft_from_solution(text, lower_extension(file));
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", file.string(), error.what()));
        }
    }
    if (find_malformed_utf8(text) != std::string_view::npos) {
        throw InputError(
            fmt::format("{}: this is not UTF-8; save the file in that encoding", file.string()));
    }
    return draft_from_statement(text, signature_beside(file));
}

}  // namespace

ExitCode run_new(const Options& options) {
    const fs::path folder = options.operands.at(0);
    const fs::path file = folder / problem_file_name;
    const std::string taken =
        fmt::format("{}: it is there already; name another folder", file.string());
    std::error_code error;
    if (fs::exists(fs::symlink_status(file, error))) throw InputError(taken);
    fs::path origin = options.from;
    if (fs::is_directory(origin, error)) origin /= "README.md";
    std::optional<ProblemDraft> draft = draft_from(origin);
    if (!draft) {
        throw InputError(
            fmt::format("{}: found no table of examples, no limits and no function "
                        "`solution`; give a statement or a solution",
                        origin.string()));
    }
    const ProblemDefinition definition = read_problem_file(draft->text, file.string());
    fs::create_directories(folder, error);
    if (error) throw InputError(fmt::format("{}: {}", folder.string(), error.message()));
    if (!create_file(file, draft->text)) throw InputError(taken);

    std::vector<std::string>& steps = draft->to_do;
    for (const std::string& warning : definition.constraints->warnings()) steps.push_back(warning);
    steps.push_back(fmt::format("Write a right solution as {}, or in another language.",
                                (folder / "reference.py").string()));
    steps.push_back(
        fmt::format("Check the problem: ricochet verify {}", shell_quoted(folder.string())));
    std::string text = fmt::format("Wrote {}: {}.\n\nLeft to do:\n", printable(file.string()),
                                   printable(draft->summary));
    for (std::size_t step = 0; step < steps.size(); ++step)
        text += fmt::format("  {}. {}\n", step + 1, printable(steps[step]));
    print(text);
    return ExitCode::passed;
}

}  // namespace ricochet
