#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "generator/values/shapes/shape.h"

namespace ricochet::inputs {

/// All that decides a drawn input.
struct Recipe {
    enum class Scale : std::uint8_t {
        small,  ///< a few items, and seldom values near the upper bounds
        sized,  ///< about `size` items
        largest,
    };

    const Shape* shape = nullptr;
    Scale scale = Scale::small;
    std::uint64_t size = 0;
    std::uint64_t seed = 0;
    std::uint64_t index = 0;
};

/// As in "runs-small-s0-17", "star-1000-s7-3" and "maximum-largest-s0-0".
std::string id_of(const Recipe& recipe);
std::optional<Recipe> recipe_of(std::string_view id);

}  // namespace ricochet::inputs
