#include "generator/boards/recipe.h"

#include <fmt/compile.h>

#include <array>
#include <charconv>

namespace ricochet {
namespace {

/// Takes `separator` and the number after it off the end of `text`.
template <typename Number>
bool take_last_number(std::string_view& text, std::string_view separator, Number& number) {
    const std::size_t at = text.rfind(separator);
    if (at == std::string_view::npos) return false;
    const std::string_view digits = text.substr(at + separator.size());
    text = text.substr(0, at);
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    return error == std::errc{} && end == digits.end();
}

bool is_side(int cells) {
    return cells >= min_side && cells <= max_side;
}

}  // namespace

std::string to_string(const Recipe& recipe) {
    // Every case gets an id, so the format is parsed when this is compiled.
    std::array<char, 128> id;
    char* const end =
        fmt::format_to(id.data(), FMT_COMPILE("{}-{}x{}-s{}-{}"), recipe.family->name,
                       recipe.size.rows, recipe.size.columns, recipe.seed, recipe.index);
    return {id.data(), end};
}

std::optional<Recipe> parse_recipe(std::string_view id) {
    Recipe recipe;
    const bool well_formed = take_last_number(id, "-", recipe.index) &&
                             take_last_number(id, "-s", recipe.seed) &&
                             take_last_number(id, "x", recipe.size.columns) &&
                             take_last_number(id, "-", recipe.size.rows);
    recipe.family = find_family(id);
    if (!well_formed || recipe.family == nullptr) return std::nullopt;
    if (!is_side(recipe.size.rows) || !is_side(recipe.size.columns)) return std::nullopt;
    return recipe;
}

}  // namespace ricochet
