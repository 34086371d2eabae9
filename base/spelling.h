#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>

namespace ricochet {

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// The first of the known names that the fewest edits make of `name`. Letter case costs nothing.
/// Empty if no name is known.
std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known);

}  // namespace ricochet
