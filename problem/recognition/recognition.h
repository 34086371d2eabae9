#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/files.h"

namespace ricochet {

/// Which problem a source file solves.
struct Recognition {
    enum class Kind : std::uint8_t {
        /// Nothing names a problem. The file is Ricochet Robot's unless other problems were
        /// recognised around it; then it is skipped for `reason`.
        untold,
        catalog,  ///< `problem` is a number of the catalog, which may be Ricochet Robot's
        folder,   ///< `problem` is a folder above the file that holds a problem.toml
        skipped,  ///< for `reason`
    };

    Kind kind = Kind::untold;
    /// For a skipped file, the number that it names, if any. A file that names Ricochet Robot but
    /// has no fitting `solution` is skipped in a repository; alone, it is to be judged as a CE.
    std::string problem;
    std::string_view reason;  ///< one of a few fixed phrases, by which files can be counted
};

/// `root` is the folder that the user named, or empty for a file named by itself. The names of the
/// folders above it count only when nothing else tells, so that a checkout may be anywhere.
/// Safe to call from many threads.
Recognition recognise(const fs::path& file, std::string_view source, const fs::path& root = {});

}  // namespace ricochet
