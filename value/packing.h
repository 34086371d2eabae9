#pragma once

#include <string>
#include <string_view>

#include "value/value.h"

namespace ricochet {

/// Appends a value in a compact form, which is only for this process to read. A row of two numbers
/// takes about 8 bytes in place of 72.
void pack(const Value& value, std::string& bytes);

/// Takes from the start of `bytes` a value that `pack` wrote.
Value unpack(std::string_view& bytes);

}  // namespace ricochet
