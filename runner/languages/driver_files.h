#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/files.h"
#include "base/text.h"

namespace ricochet {

/// One of the files under a language's `driver` folder, which are embedded in this program.
struct DriverFile {
    std::string_view name;
    std::string_view text;
};

inline void write_driver_files(std::span<const DriverFile> files, const fs::path& folder) {
    for (const DriverFile& file : files) write_file(folder / file.name, file.text);
}

/// For the key of what is built from them.
inline std::string digest_of(std::span<const DriverFile> files) {
    std::string key;
    for (const DriverFile& file : files) key = digest({key, file.name, file.text});
    return key;
}

}  // namespace ricochet
