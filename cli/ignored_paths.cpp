#include "cli/ignored_paths.h"

#include <fnmatch.h>
#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace ricochet {
namespace {

/// BaekjoonHub's paths have unusual spaces, and those from macOS decomposed Hangul.
std::vector<std::string> plain_names(std::string_view path) {
    std::vector<std::string> names;
    for (const std::string_view name : split(path, '/')) {
        if (name != ".") names.push_back(compatibility_form(name));
    }
    return names;
}

/// Whether the pattern matches the path or a folder above it.
bool covers(const std::vector<std::string>& pattern, const std::vector<std::string>& path) {
    // Whether the pattern so far matches each number of the path's first names.
    std::vector<bool> matches(path.size() + 1);
    matches[0] = true;
    for (const std::string& part : pattern) {
        std::vector<bool> next(path.size() + 1);
        next[0] = part == "**" && matches[0];
        for (std::size_t at = 0; at < path.size(); ++at) {
            next[at + 1] = part == "**"
                               ? next[at] || matches[at + 1]
                               : matches[at] && fnmatch(part.c_str(), path[at].c_str(), 0) == 0;
        }
        matches = std::move(next);
    }
    return std::find(matches.begin() + 1, matches.end(), true) != matches.end();
}

}  // namespace

IgnoredPaths::IgnoredPaths(const RepositoryOptions& repository, const fs::path& folder)
    : folder_(folder) {
    if (repository.ignored.empty()) return;
    folder_from_top_ = fs::relative(folder, fs::absolute(repository.file).parent_path());
    if (folder_from_top_.empty() || *folder_from_top_.begin() == "..") return;
    for (const std::string& text : repository.ignored) {
        // Titles have brackets and question marks.
        Names pattern = plain_names(replaced(replaced(text, "[", "\\["), "?", "\\?"));
        if (text.find('/') >= text.size() - 1) pattern.insert(pattern.begin(), "**");
        if (!covers(pattern, plain_names(folder_from_top_.string())))
            patterns_.push_back(std::move(pattern));
    }
}

bool IgnoredPaths::has(const fs::path& file) const {
    if (patterns_.empty()) return false;
    const Names path = plain_names((folder_from_top_ / file.lexically_relative(folder_)).string());
    return std::ranges::any_of(patterns_,
                               [&](const Names& pattern) { return covers(pattern, path); });
}

}  // namespace ricochet
