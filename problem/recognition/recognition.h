#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/files.h"
#include "base/message.h"

namespace ricochet {

/// Which problem a source file solves.
struct Recognition {
    enum class Kind : std::uint8_t {
        untold,    ///< nothing names a problem, and `reason` is why it would be skipped
        catalog,   ///< `problem` is a number of the catalog
        folder,    ///< `problem` is a folder above the file that holds a problem.toml
        baekjoon,  ///< `problem` is an id of that site, which the catalog or a library may have
        skipped,   ///< for `reason`
    };

    Kind kind = Kind::untold;
    /// For a skipped file, the number that it names, if any.
    std::string problem;
    Message reason;          ///< one of base/messages/en/skips.txt
    bool has_title = false;  ///< the file's own name may be that of some problem
    /// The clue is weak, as is a title, which the site may give to several problems. It holds only
    /// if the file passes the problem's first case.
    bool is_tentative = false;
};

/// `root` is the folder that the user named, or empty for a file named by itself. The names of the
/// folders above it count only when nothing else tells, so that a checkout may be anywhere.
/// Safe to call from many threads.
Recognition recognise(const fs::path& file, std::string_view source, const fs::path& root = {});

}  // namespace ricochet
