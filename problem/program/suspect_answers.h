#pragma once

#include <optional>
#include <string_view>

#include "problem/definition/definition.h"

namespace ricochet {

/// The words that a solution may print for "infinity": the limits of the usual types, and the large
/// constants in its source.
std::vector<std::string> infinities_of(const SourceFile& solution);

/// The first of the words that is a token of the text.
std::optional<std::string_view> first_token_among(std::string_view text,
                                                  std::span<const std::string> words);

/// Whether the output has a decimal so large that a `double` holds none of its decimal places.
bool has_decimal_past_double(std::string_view output);

/// Whether two outputs differ only in how some decimals are rounded: by one in the last place, or
/// past the twelfth digit.
bool differ_by_rounding(std::string_view one, std::string_view other);

}  // namespace ricochet
