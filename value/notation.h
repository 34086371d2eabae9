#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "value/signature.h"

namespace ricochet {

/// The most text that one input, or one result, may take.
inline constexpr std::size_t max_input_bytes = std::size_t{128} << 20;

/// Reads one value for each parameter, in the form and the range of its type. Besides JSON, this
/// takes `name = value`, commas between arguments, single quotes, Java's braces and Python's
/// `True`. Throws InputError as "name:line: cause". Time and memory are linear.
Arguments read_arguments(std::string_view text, const Signature& signature, std::string_view name);

/// The same for one value.
Value read_value(std::string_view text, Type type, std::string_view name);

/// One JSON value a line, as a saved case holds them.
std::string write_arguments(const Arguments& arguments);

}  // namespace ricochet
