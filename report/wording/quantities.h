#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "report/formats.h"

namespace ricochet {

/// "9,216"
std::string format_count(std::uint64_t count);

/// "1 case", "9,216 cases"
std::string counted(std::uint64_t count, std::string_view noun);

/// "1.25 s", "40.1 µs"
std::string format_seconds(double seconds);

/// "12.5 MiB"
std::string format_bytes(std::uint64_t bytes);

/// "1.25× (1.20–1.31)"
std::string format_ratio(const Ratio& ratio, Style style = {});

/// "1.25× ±5%", by the longer side of the interval; in full when that is wide.
std::string format_ratio_briefly(const Ratio& ratio, Style style = {});

std::string join(const std::vector<std::string>& items, std::string_view separator);

}  // namespace ricochet
