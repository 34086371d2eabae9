#pragma once

#include <cstddef>
#include <string>

#include "value/value.h"

namespace ricochet {

/// The value as the site writes it, on one printable line of at most `width` columns. An ellipsis
/// stands for the rest of an array or a string: `[1, 2, …]`, `"abc…"`. A number is never cut.
std::string brief(const Value& value, std::size_t width);

}  // namespace ricochet
