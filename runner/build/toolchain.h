#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "base/once.h"

namespace ricochet {

struct Toolchain {
    fs::path program;  ///< the real one, not a version manager's shim
    std::string version;
    std::vector<fs::path> readable;  ///< what the sandbox must let it read
};

/// The toolchains of one run. Each is located once, by the function that is its key.
using Toolchains = Once<Toolchain (*)(), Toolchain>;

/// The first executable of that name on PATH. A name with a slash is a path already.
std::optional<fs::path> find_program(std::string_view name);

/// The same, or a HarnessError that ends with `how_to_install`.
fs::path require_program(std::string_view name, std::string_view how_to_install);

/// What a toolchain prints when asked about itself. It runs unconfined, in the user's
/// environment, which is what a shim needs. Throws HarnessError.
std::string ask(const std::vector<std::string>& command);

/// PREFIX/bin/PROGRAM and the libraries and headers installed with it.
std::vector<fs::path> installation_of(const fs::path& program);

}  // namespace ricochet
