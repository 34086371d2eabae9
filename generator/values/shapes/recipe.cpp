#include "generator/values/shapes/recipe.h"

#include <fmt/format.h>

#include "base/text.h"

namespace ricochet::inputs {

std::string id_of(const Recipe& recipe) {
    const std::string_view shape = recipe.shape->name;
    if (recipe.scale == Recipe::Scale::sized)
        return fmt::format("{}-{}-s{}-{}", shape, recipe.size, recipe.seed, recipe.index);
    const bool small = recipe.scale == Recipe::Scale::small;
    return fmt::format("{}-{}-s{}-{}", shape, small ? "small" : "largest", recipe.seed,
                       recipe.index);
}

std::optional<Recipe> recipe_of(std::string_view id) {
    const std::vector<std::string_view> words = split(id, '-');
    if (words.size() < 4) return std::nullopt;
    const std::string_view scale = words[words.size() - 3];
    const auto seed = parse_number<std::uint64_t>(words[words.size() - 2].substr(1));
    const auto index = parse_number<std::uint64_t>(words.back());
    const Shape* shape = find_shape(id.substr(0, scale.data() - id.data() - 1));
    if (shape == nullptr || !seed || !index) return std::nullopt;
    Recipe recipe{shape, Recipe::Scale::sized, parse_number<std::uint64_t>(scale).value_or(0),
                  *seed, *index};
    if (scale == "small") recipe.scale = Recipe::Scale::small;
    if (scale == "largest") recipe.scale = Recipe::Scale::largest;
    if (id_of(recipe) != id) return std::nullopt;
    return recipe;
}

}  // namespace ricochet::inputs
