#pragma once

#include <span>
#include <string_view>

namespace ricochet {

/// The first of the known names that the fewest edits make of `name`. Letter case costs nothing.
/// Empty if no name is known.
std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known);

}  // namespace ricochet
