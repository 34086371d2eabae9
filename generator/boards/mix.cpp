// The stream of boards that `gen` prints and `stress` runs. Each position is computed alone, so
// that any number of workers see the same stream.

#include <algorithm>
#include <array>
#include <span>

#include "generator/boards/enumeration.h"
#include "generator/boards/recipe.h"
#include "generator/random.h"

namespace ricochet {
namespace {

struct SizeClass {
    int shortest;  ///< the range of the longer side
    int longest;
    int weight;
    std::uint64_t first_position;
};

// The weights fall as the cost of a board grows, so that each class gets a similar share of time.
constexpr auto size_classes = std::to_array<SizeClass>({
    {3, 6, 100, 0},
    {7, 12, 80, 32},
    {13, 25, 36, 256},
    {26, 50, 10, 1024},
    {51, 99, 3, 2048},
    {100, 100, 1, 2048},
});

struct Share {
    std::string_view family;
    int weight;
};

// A list of its own, so that a new family does not change a released stream. The constructions
// are rare because they cost more to make and differ less from each other.
constexpr auto shares = std::to_array<Share>({
    {"uniform", 8},
    {"far", 22},
    {"reachable", 10},
    {"near-miss", 10},
    {"edges", 10},
    {"deep", 2},
    {"many-routes", 1},
    {"long-slides", 1},
    {"many-stops", 1},
    {"wide-levels", 1},
});

constexpr auto enumerated_sizes = std::to_array<Size>({{3, 3}, {3, 4}, {4, 3}, {4, 4}});

/// In the full mix, a size is enumerated at one position in so many; 4x4 would never finish.
constexpr auto enumeration_strides = std::to_array<std::uint64_t>({2, 8, 8});

template <typename Choice>
const Choice& pick_weighted(std::span<const Choice> choices, Random& random) {
    int total = 0;
    for (const Choice& choice : choices) total += choice.weight;
    int ticket = random.below(total);
    return *std::ranges::find_if(
        choices, [&](const Choice& choice) { return (ticket -= choice.weight) < 0; });
}

Size mixed_size(std::uint64_t position, Random& random) {
    const auto* const end =
        std::ranges::upper_bound(size_classes, position, {}, &SizeClass::first_position);
    const auto& sizes = pick_weighted<SizeClass>({size_classes.begin(), end}, random);
    const int longer = random.between(sizes.shortest, sizes.longest);
    const int narrow = random.between(min_side, std::min(longer, 5));
    const int wide = random.between(std::max(min_side, longer / 2), longer);
    const int shorter = random.pick(std::array{narrow, wide, wide, longer});
    return random.one_in(2) ? Size{longer, shorter} : Size{shorter, longer};
}

std::uint64_t count_of(Size size) {
    return board_count(size).value_or(0);
}

bool is_exhaustive(const Mix& mix) {
    return mix.family != nullptr && mix.family->name == exhaustive_family;
}

/// The enumerated sizes one after another, then 4x4 again and again.
Recipe enumerated_recipe(const Mix& mix, std::uint64_t position) {
    const Size* size = enumerated_sizes.data();
    while (size != &enumerated_sizes.back() && position >= count_of(*size)) {
        position -= count_of(*size++);
    }
    return {mix.family, *size, mix.seed, position};
}

/// The enumerated board at this position of the full mix, where there is one.
std::optional<Recipe> interleaved_recipe(const Mix& mix, std::uint64_t position) {
    for (std::size_t turn = 0; turn < enumeration_strides.size(); ++turn) {
        const Size size = enumerated_sizes[turn];
        const std::uint64_t stride = enumeration_strides[turn];
        if (position < stride * count_of(size)) {
            if (position % stride != stride - 1) break;
            return Recipe{find_family(exhaustive_family), size, mix.seed, position / stride};
        }
        position -= stride * count_of(size);
    }
    return std::nullopt;
}

}  // namespace

Recipe mixed_recipe(const Mix& mix, std::uint64_t position) {
    if (is_exhaustive(mix) && !mix.size) return enumerated_recipe(mix, position);
    if (mix.family == nullptr && !mix.size) {
        if (const auto recipe = interleaved_recipe(mix, position)) return *recipe;
    }
    // Not the numbers from which the family will draw the board.
    Random random(~mix.seed, position);
    const Size size = mix.size ? *mix.size : mixed_size(position, random);
    const Family* const family =
        mix.family ? mix.family : find_family(pick_weighted<Share>(shares, random).family);
    return {family, size, mix.seed, position};
}

std::optional<std::uint64_t> mix_length(const Mix& mix) {
    if (!is_exhaustive(mix)) return std::nullopt;
    if (mix.size) return board_count(*mix.size);
    std::uint64_t length = 0;
    for (const Size size : enumerated_sizes) length += count_of(size);
    return length;
}

}  // namespace ricochet
