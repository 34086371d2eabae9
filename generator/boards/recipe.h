#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "generator/boards/families.h"

namespace ricochet {

/// All that it takes to make one board again.
struct Recipe {
    const Family* family = nullptr;
    Size size;
    std::uint64_t seed = 0;
    std::uint64_t index = 0;

    Board board() const { return family->generate(size, seed, index); }
};

/// A case id such as "far-7x9-s1-42", safe in a shell and as a file name.
std::string to_string(const Recipe& recipe);
std::optional<Recipe> parse_recipe(std::string_view id);

/// What the user fixed of a stream of boards.
struct Mix {
    const Family* family = nullptr;  ///< null mixes the families
    std::optional<Size> size;        ///< nothing mixes the sizes, small boards first
    std::uint64_t seed = 0;
};

/// The board at `position` of the stream that `gen` prints and `stress` runs.
Recipe mixed_recipe(const Mix& mix, std::uint64_t position);

/// Where the stream would start to repeat itself: only an exhaustive one does.
std::optional<std::uint64_t> mix_length(const Mix& mix);

}  // namespace ricochet
