#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "cli/options.h"

namespace ricochet {

/// The files under one folder that ricochet.toml leaves out. The patterns are like git's, with `*`
/// and `**` as the only special characters.
class IgnoredPaths {
public:
    /// A pattern that covers `folder` itself does not count, as the user has asked for that.
    IgnoredPaths(const RepositoryOptions& repository, const fs::path& folder);

    /// `file` starts with that folder, as it was given.
    bool has(const fs::path& file) const;

private:
    using Names = std::vector<std::string>;

    fs::path folder_;
    fs::path folder_from_top_;
    std::vector<Names> patterns_;
};

}  // namespace ricochet
