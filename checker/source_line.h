#pragma once

#include <string_view>

namespace ricochet {

/// Without the spaces around it. Empty if the source has no such line, as for a library's code that
/// Kotlin has inlined.
std::string_view source_line(std::string_view source, int number);

}  // namespace ricochet
