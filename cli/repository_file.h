#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/files.h"
#include "cli/options.h"

namespace ricochet {

// ricochet.toml. It may come from a stranger, so it holds only settings that neither weaken the
// sandbox, nor write or run anything, nor reach outside its own folder.

/// A value for an option, which counts unless the command line has one.
struct DefaultOption {
    std::string flag;  ///< as in "--time-limit"
    std::string value;
    std::string place;  ///< "FILE:LINE"
};

struct RepositoryFile {
    RepositoryOptions options;
    std::vector<std::string> library_folders;
    std::vector<DefaultOption> defaults;
};

/// The nearest ricochet.toml at or above the operands, within their git checkout. If none of them
/// is a path, the working folder stands for them. Empty if there is none. Throws InputError.
RepositoryFile find_repository_file(std::span<const std::string> operands);

/// Those of the file's libraries that the user has not added.
std::vector<std::string> libraries_not_added(const RepositoryOptions& repository);

}  // namespace ricochet
