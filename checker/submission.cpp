#include "checker/submission.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/command_line.h"
#include "runner/languages/encoding.h"

namespace ricochet {
namespace {

const std::map<std::string, std::vector<Verdict>>& verdicts_by_folder() {
    // A search that explodes fills its queue too, and the machine decides which limit comes first.
    static const std::map<std::string, std::vector<Verdict>> table{
        {"accepted", {Verdict::accepted}},
        {"wrong_answer", {Verdict::wrong_answer}},
        {"time_limit_exceeded", {Verdict::time_limit, Verdict::memory_limit}},
        {"run_time_error",
         {Verdict::runtime_error, Verdict::undefined_behaviour, Verdict::memory_limit}},
    };
    return table;
}

/// Whether a folder that is named for a verdict stands where such folders do.
bool is_among_verdict_folders(const fs::path& folder) {
    const auto is_beside = [&](const auto& entry) {
        std::error_code absent;
        return entry.first != folder.filename() &&
               fs::is_directory(folder.parent_path() / entry.first, absent);
    };
    return folder.parent_path().filename() == "submissions" ||
           std::ranges::any_of(verdicts_by_folder(), is_beside);
}

/// Goes by where the file is, not by how its path is spelled. A folder far above it, or outside its
/// repository, has such a name by chance, and must not turn a failure into a pass.
std::vector<Verdict> expected_of(const fs::path& file) {
    constexpr int near = 2;
    std::error_code error;
    fs::path folder = fs::weakly_canonical(fs::absolute(file).parent_path(), error);
    for (int distance = 1; folder.has_relative_path() && !fs::exists(folder / ".git", error);
         ++distance, folder = folder.parent_path()) {
        const auto found = verdicts_by_folder().find(lower_case(folder.filename()));
        if (found == verdicts_by_folder().end()) continue;
        if (distance <= near || is_among_verdict_folders(folder)) return found->second;
    }
    return {};
}

}  // namespace

Submission source_submission(const fs::path& file, std::shared_ptr<const Problem> problem) {
    return {.name = file.string(),
            .problem = std::move(problem),
            .language = language_of(file),
            .expected = expected_of(file)};
}

std::string_view language_name(const Submission& submission) {
    if (submission.language != nullptr) return submission.language->name;
    if (submission.kind == Submission::Kind::source) return {};
    return submission.kind == Submission::Kind::builtin ? "builtin" : "command";
}

std::string source_of(const Submission& submission) {
    if (submission.text) return *submission.text;
    return submission.language != nullptr ? read_source(submission.name) : "";
}

Program make_program(const Submission& submission, std::string_view source, const Limits& limits,
                     Builder& builder, Checks checks) {
    const Problem& problem = *submission.problem;
    if (submission.language != nullptr) {
        return build(*submission.language,
                     {source, problem.signature(), limits, checks, submission.name,
                      submission.is_reference, submission.companions},
                     builder);
    }
    if (submission.kind == Submission::Kind::builtin) {
        const fs::path self = fs::read_symlink("/proc/self/exe");
        return {.signature = problem.signature(),
                .command = {self, std::string(serve_builtin_flag), problem.description().id,
                            submission.name.substr(builtin_prefix.size())},
                .readable = {self},
                .stack_bytes = limits.stack()};
    }
    Program program = command_line_program(submission.name, builder);
    program.readable = joined(program.readable, submission.also_readable);
    program.needs_users_folder = true;
    program.stack_bytes = limits.stack();
    program.signature = problem.signature();
    program.input = [&problem](const Arguments& arguments) {
        return problem.convention().write(arguments);
    };
    return program;
}

}  // namespace ricochet
