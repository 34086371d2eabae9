#include "checker/submission.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/errors.h"
#include "base/text.h"
#include "base/vectors.h"
#include "runner/build/command_line.h"

namespace ricochet {
namespace {

std::vector<Verdict> expected_of(const fs::path& file) {
    // A search that explodes fills its queue too, and the machine decides which limit comes first.
    static const std::map<std::string, std::vector<Verdict>> by_folder{
        {"accepted", {Verdict::accepted}},
        {"wrong_answer", {Verdict::wrong_answer}},
        {"time_limit_exceeded", {Verdict::time_limit, Verdict::memory_limit}},
        {"run_time_error",
         {Verdict::runtime_error, Verdict::undefined_behaviour, Verdict::memory_limit}},
    };
    std::vector<Verdict> nearest;
    for (const fs::path& folder : file.lexically_normal().parent_path()) {
        const auto found = by_folder.find(lower_case(folder.string()));
        if (found != by_folder.end()) nearest = found->second;
    }
    return nearest;
}

std::string known_extensions() {
    std::vector<std::string> extensions;
    for (const Language* language : languages()) extensions.emplace_back(language->extensions);
    return fmt::to_string(fmt::join(extensions, " "));
}

bool is_inside(const fs::path& file, const fs::path& folder) {
    return *fs::canonical(file).lexically_relative(fs::canonical(folder)).begin() != "..";
}

std::vector<fs::path> sources_under(const fs::path& root, std::vector<std::string>& warnings) {
    std::vector<fs::path> files;
    for (std::vector<fs::path> pending{root}; !pending.empty();) {
        const fs::path folder = std::move(pending.back());
        pending.pop_back();
        std::error_code error;
        const fs::directory_iterator entries(folder, error);
        if (error)
            warnings.push_back(fmt::format("{}: skipped: {}", folder.string(), error.message()));
        for (const fs::directory_entry& entry : entries) {
            const std::string name = entry.path().filename().string();
            if (name.starts_with('.') || name == "node_modules") continue;
            if (fs::is_directory(entry.symlink_status())) {
                pending.push_back(entry);
            } else if (language_of(entry) == nullptr) {
                continue;
            } else if (entry.is_regular_file(error) &&
                       (!entry.is_symlink() || is_inside(entry, root))) {
                files.push_back(entry);
            } else {
                // Through a link, a folder from a stranger could have a compiler quote any file.
                warnings.push_back(fmt::format("{}: skipped: not a file inside the folder",
                                               entry.path().string()));
            }
        }
    }
    if (files.empty()) {
        throw InputError(fmt::format("{}: no source file ({}) in this folder", root.string(),
                                     known_extensions()));
    }
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> sources_named(const std::string& name, std::vector<std::string>& warnings) {
    std::error_code error;
    const fs::file_status status = fs::status(name, error);
    if (error) throw InputError(fmt::format("{}: {}", name, error.message()));
    if (fs::is_directory(status)) return sources_under(name, warnings);
    if (language_of(name) == nullptr || !fs::is_regular_file(status)) {
        throw InputError(
            fmt::format("{}: not a source file ({}); for any other program, use --command", name,
                        known_extensions()));
    }
    return {name};
}

}  // namespace

std::vector<Submission> find_submissions(std::span<const std::string> names, const Problem& problem,
                                         std::vector<std::string>& warnings) {
    std::vector<Submission> found;
    for (const std::string& name : names) {
        if (name.starts_with(builtin_prefix)) {
            if (std::ranges::count(problem.builtins, name.substr(builtin_prefix.size()),
                                   &Problem::Builtin::name) == 0) {
                throw InputError(
                    fmt::format("{}: no such variant; `ricochet list` names them", name));
            }
            found.push_back({Submission::Kind::builtin, name});
            continue;
        }
        for (const fs::path& file : sources_named(name, warnings)) {
            found.push_back({.name = file.string(),
                             .language = language_of(file),
                             .expected = expected_of(file)});
        }
    }
    return found;
}

Submission command_submission(const std::string& line, std::vector<fs::path> also_readable) {
    split_command_line(line);  // for its errors, before anything runs
    return {
        .kind = Submission::Kind::command, .name = line, .also_readable = std::move(also_readable)};
}

std::string_view language_name(const Submission& submission) {
    if (submission.language != nullptr) return submission.language->name;
    return submission.kind == Submission::Kind::builtin ? "builtin" : "command";
}

std::string source_of(const Submission& submission) {
    return submission.language != nullptr ? read_file(submission.name, max_source_bytes + 1) : "";
}

Program make_program(const Submission& submission, std::string_view source, const Problem& problem,
                     const Limits& limits, Builder& builder, bool sanitize) {
    if (submission.language != nullptr) {
        return build(*submission.language, {source, problem.signature, limits, sanitize}, builder);
    }
    if (submission.kind == Submission::Kind::builtin) {
        const fs::path self = fs::read_symlink("/proc/self/exe");
        return {.signature = problem.signature,
                .command = {self, std::string(serve_builtin_flag),
                            submission.name.substr(builtin_prefix.size())},
                .readable = {self},
                .stack_bytes = limits.stack()};
    }
    Program program = command_line_program(submission.name, builder);
    program.readable = joined(program.readable, submission.also_readable);
    program.stack_bytes = limits.stack();
    program.signature = problem.signature;
    program.input = problem.write;
    return program;
}

}  // namespace ricochet
