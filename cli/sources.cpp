#include "cli/sources.h"

#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>

#include "base/errors.h"
#include "base/messages/repository.h"
#include "base/messages/skips.h"
#include "base/text.h"
#include "cli/documents/document.h"
#include "cli/ignored_paths.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

/// Whether a user could expect the file to be judged, although no driver runs its language.
bool is_unsupported_source(const fs::path& file) {
    static const std::vector<std::string_view> extensions = split(
        ".clj .dart .erl .ex .fs .groovy .hs .jl .jsx .kts .lua .m .ml .nim .pas .php .pl "
        ".r .rb .rkt .scala .sql .swift .ts .tsx .vb .zig .mjs",
        ' ');
    return language_of(file) == nullptr &&
           std::ranges::count(extensions, lower_extension(file)) > 0;
}

std::string known_extensions() {
    std::vector<std::string_view> extensions;
    for (const Language* language : languages()) extensions.push_back(language->extensions);
    return fmt::to_string(fmt::join(extensions, " "));
}

bool is_inside(const fs::path& file, const fs::path& folder) {
    return *fs::canonical(file).lexically_relative(fs::canonical(folder)).begin() != "..";
}

/// Every entry below `root` that is no folder, and every folder that cannot be read, in sorted
/// order.
std::vector<fs::path> entries_under(const fs::path& root) {
    std::vector<fs::path> files;
    for (std::vector<fs::path> pending{root}; !pending.empty();) {
        const fs::path folder = std::move(pending.back());
        pending.pop_back();
        std::error_code error;
        const fs::directory_iterator entries(folder, error);
        if (error || access(folder.c_str(), X_OK) != 0) {
            files.push_back(folder);
            continue;
        }
        for (const fs::directory_entry& entry : entries) {
            const std::string name = entry.path().filename().string();
            if (name.starts_with('.') || name == "node_modules") continue;
            (fs::is_directory(entry.symlink_status()) ? pending : files).push_back(entry);
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> sources_under(const fs::path& root, Report& report,
                                    const IgnoredPaths& ignored) {
    const std::size_t skipped_before = report.skipped.size();
    std::vector<fs::path> files;
    for (fs::path& file : entries_under(root)) {
        if (ignored.has(file)) {
            if (language_of(file) != nullptr) report.skipped.push_back({file, msg::skip_ignored()});
            continue;
        }
        // It may hold solutions, so it is an unreadable source to the caller.
        if (std::error_code hidden; fs::is_directory(fs::symlink_status(file, hidden))) {
            files.push_back(std::move(file));
            continue;
        }
        if (is_unsupported_source(file)) report.skipped.push_back({file, msg::skip_language()});
        if (is_notebook(file)) report.skipped.push_back({file, msg::skip_notebook()});
        if (language_of(file) == nullptr) continue;
        std::error_code broken;
        if (fs::is_regular_file(file, broken) && (!fs::is_symlink(file) || is_inside(file, root))) {
            files.push_back(std::move(file));
            continue;
        }
        // Through a link, a folder from a stranger could have a compiler quote any file.
        const Message reason = msg::skip_outside_folder();
        report.warnings.push_back(msg::skipped_file(file.string(), reason));
        report.skipped.push_back({file, reason});
    }
    if (files.empty() && report.skipped.size() == skipped_before) {
        throw InputError(fmt::format("{}: no source file ({}) in this folder", root.string(),
                                     known_extensions()));
    }
    return files;
}

}  // namespace

std::vector<fs::path> find_sources(const std::string& operand, Report& report,
                                   const RepositoryOptions& repository) {
    std::error_code error;
    const fs::file_status status = fs::status(operand, error);
    if (error) throw InputError(fmt::format("{}: {}", operand, error.message()));
    if (fs::is_directory(status)) return sources_under(operand, report, {repository, operand});
    if (is_unsupported_source(operand)) {
        report.skipped.push_back({operand, msg::skip_language()});
        return {};
    }
    if ((language_of(operand) == nullptr && !is_document(operand)) ||
        !fs::is_regular_file(status)) {
        throw InputError(
            fmt::format("{}: not a source file ({}); for any other program, use --command", operand,
                        known_extensions()));
    }
    return {operand};
}

}  // namespace ricochet
