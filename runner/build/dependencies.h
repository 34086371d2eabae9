#pragma once

#include <string_view>
#include <vector>

#include "base/files.h"

namespace ricochet {

/// Where a C or C++ compiler is told, with `-MD -MF`, to list the files that it reads.
inline constexpr const char* dependency_file = "inputs.d";

/// The prerequisites of the rule for Make that such a compiler writes.
std::vector<fs::path> read_dependencies(std::string_view rule);

}  // namespace ricochet
