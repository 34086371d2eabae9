#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/files.h"

namespace ricochet {

using ProgressReporter = std::function<void(std::string_view)>;

/// The address of a git repository.
class GitUrl {
public:
    /// Whether the text has the form `SCHEME://...` or `USER@HOST:PATH`.
    static bool is_one(std::string_view text);
    /// Throws InputError for one that git could take for an option or a command.
    explicit GitUrl(std::string text);

    /// Without a password or a token, and so fit to show and to store.
    const std::string& shown() const { return shown_; }

    // These never ask for a password, and run nothing that the repository holds. They throw
    // InputError with git's own words, HarnessError without git, and Interrupted.

    std::string newest_commit() const;
    /// Puts the files of the newest commit, and nothing of git's, in a new folder. Returns the
    /// commit.
    std::string download(const fs::path& folder, const ProgressReporter& progress) const;

private:
    std::string run_git(std::vector<std::string> arguments, const ProgressReporter& progress) const;
    std::string without_secrets(std::string text) const;

    std::string whole_;
    std::string shown_;
    std::vector<std::string> secrets_;
};

}  // namespace ricochet
