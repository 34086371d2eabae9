#include "cli/replay.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "problem/catalog/catalog.h"
#include "problem/saved_cases.h"

namespace ricochet {
namespace {

/// Nobody asked for these files, so they do not stay for ever.
fs::path folder_for_large_cases() {
    fs::path folder = cache_folder_named("ricochet-cases");
    if (folder.empty()) folder = fs::temp_directory_path() / "ricochet-cases";
    const auto oldest = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.last_write_time(ignored) < oldest) fs::remove(entry, ignored);
    }
    return folder;
}

}  // namespace

fs::path cache_folder_named(std::string_view name) {
    const fs::path builds = default_cache_folder();
    return builds.empty() ? builds : builds.parent_path() / name;
}

std::string save_failed_case(const FailedCase& failed, const Problem& problem,
                             const std::string& folder) {
    const bool shown_whole = (!failed.drawing.grid.empty() && !failed.id.empty()) ||
                             !problem.convention().spell(failed.arguments).empty();
    if (folder.empty() && shown_whole) return {};
    const std::string input = problem.convention().write(failed.arguments);
    return save_case(folder.empty() ? folder_for_large_cases() : fs::path(folder),
                     saved_case_name(problem, failed.arguments, input), input, failed.expected,
                     problem.convention());
}

std::string replay_command(const Submission& submission, const std::string& case_name,
                           bool is_among_cases, const SubmissionOptions& options) {
    std::vector<std::string> words{"ricochet", "judge"};
    const auto add = [&](std::string flag, std::string value) {
        if (value.empty()) return;
        // Apart, a value that starts with a dash would be taken for a flag.
        if (value.starts_with('-')) return words.push_back(fmt::format("{}={}", flag, value));
        words.push_back(std::move(flag));
        words.push_back(std::move(value));
    };
    if (submission.kind == Submission::Kind::command) {
        add("--command", submission.name);
        for (const std::string& path : options.allow_read) add("--allow-read", path);
    } else {
        words.push_back(submission.name.starts_with('-') ? "./" + submission.name
                                                         : submission.name);
    }
    const std::string& problem = submission.problem->description().id;
    const bool is_implied =
        problem == default_problem || problem == options.against || problem == options.cases;
    if (!options.problem.empty() || !is_implied) add("--problem", problem);
    for (const std::string& folder : options.libraries) add("--library", folder);
    add("--against", options.against);
    add("--constraints", options.constraints);
    add("--signature", options.signature);
    add("--input", options.input);
    add("--generator", options.generator);
    add("--validator", options.validator);
    add("--compare", options.compare);
    if (options.tolerance) add("--tolerance", fmt::format("{}", *options.tolerance));
    add("--checker", options.checker);
    if (is_among_cases) add("--cases", options.cases);
    add("--case", case_name);
    if (options.time_limit) add("--time-limit", fmt::format("{}", *options.time_limit));
    if (options.memory_limit) add("--memory-limit", std::to_string(*options.memory_limit));
    if (options.output_limit) add("--output-limit", std::to_string(*options.output_limit));
    if (options.thread_limit) add("--thread-limit", std::to_string(*options.thread_limit));
    if (options.repository.no_config) words.emplace_back("--no-config");
    if (options.no_sandbox) words.emplace_back("--no-sandbox");
    std::ranges::transform(words, words.begin(), shell_quoted);
    return fmt::to_string(fmt::join(words, " "));
}

}  // namespace ricochet
