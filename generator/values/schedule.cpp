#include "generator/values/schedule.h"

#include "generator/values/shapes/drawing.h"

namespace ricochet::inputs {
namespace {

/// Where the sizes start that small recipes seldom reach.
std::uint64_t first_medium_size(const SizeRange& sizes) {
    return static_cast<std::uint64_t>(sizes.least + 16 * sizes.growth + 8);
}

}  // namespace

std::vector<Recipe> small_recipes(const Sampler& sampler, std::size_t random_count) {
    constexpr std::size_t most_boundary_recipes = 240;
    const RecipeMix mix(sampler, nullptr, 0);
    const std::size_t bounds = 4 * bounded_variables(sampler.plans.front()).size();
    const std::size_t boundary_count = std::max(bounds, std::min(2 * bounds, most_boundary_recipes));
    std::vector<Recipe> recipes;
    recipes.reserve(random_count + boundary_count);
    for (std::uint64_t index = 0; index < random_count; ++index) {
        const Shape* shape = mix.at(0, index).shape;
        if (shape != &boundary_shape()) recipes.push_back({.shape = shape, .index = index});
    }
    for (std::uint64_t index = 0; index < boundary_count; ++index)
        recipes.push_back({.shape = &boundary_shape(), .index = index});
    return recipes;
}

std::vector<Recipe> large_recipes(const Sampler& sampler) {
    constexpr std::uint64_t items_a_size = 30'000;
    constexpr std::uint64_t largest_medium = 20'000;
    constexpr std::uint64_t items_in_largest = 1'500'000;
    constexpr std::uint64_t items_in_rest = 800'000;
    const auto widest = static_cast<std::uint64_t>(std::max<Wide>(sampler.sizes.widest, 1));
    const RecipeMix mix(sampler, nullptr, 0);
    std::vector<Recipe> recipes;
    for (std::uint64_t size = first_medium_size(sampler.sizes); size <= std::min(widest / 2, largest_medium); size *= 2) {
        // Solutions may be quadratic, so sizes near the largest get few inputs.
        const std::uint64_t count = std::clamp<std::uint64_t>(std::min(items_a_size, 3 * widest) / size, 3, 60);
        for (std::uint64_t index = 0; index < count; ++index)
            recipes.push_back({mix.at(size, index).shape, Recipe::Scale::sized, size, 0, index});
    }
    const std::vector<const Shape*>& shapes = sampler.shapes;
    const bool scalars = sampler.sizes.most == sampler.sizes.least;
    const std::size_t largest = std::min<std::size_t>(shapes.size(), std::clamp<std::uint64_t>(items_in_largest / widest, 5, 12));
    const std::size_t rest = shapes.size() - largest;
    const std::uint64_t rest_size = std::min(widest / 3, items_in_rest / std::max<std::size_t>(rest, 1));
    for (std::size_t at = largest; at < shapes.size() && rest_size > 0; ++at)
        recipes.push_back({shapes[at], Recipe::Scale::sized, rest_size});
    for (std::uint64_t round = 0; round < (scalars ? 3 : 1); ++round) {
        // The first shape gives the very largest input, so it comes last.
        for (std::size_t at = 1; at <= largest; ++at) {
            if (round == 0 || at < largest)
                recipes.push_back({shapes[at % largest], Recipe::Scale::largest, 0, 0, round});
        }
    }
    return recipes;
}

RecipeMix::RecipeMix(const Sampler& sampler, const Shape* shape, std::optional<std::uint64_t> size) {
    // A case costs about as much as this many items, besides its own.
    constexpr std::uint64_t overhead = 40;
    constexpr std::uint64_t scale = std::uint64_t{1} << 40;
    if (shape != nullptr) shapes_ = {shape};
    for (const Shape* known : sampler.shapes) {
        if (shape == nullptr) shapes_.insert(shapes_.end(), known->weight, known);
    }
    const auto add = [&](Recipe::Scale kind, std::uint64_t least, std::uint64_t most, std::uint64_t shares) {
        const std::uint64_t before = bands_.empty() ? 0 : bands_.back().weight_so_far;
        bands_.push_back({kind, least, most, before + 1 + shares * scale / (overhead + least / 2 + most / 2)});
    };
    if (size) {
        add(Recipe::Scale::sized, *size, *size, 1);
        return;
    }
    const std::uint64_t medium = first_medium_size(sampler.sizes);
    const auto widest = static_cast<std::uint64_t>(sampler.sizes.widest);
    for (std::uint64_t least = medium; least < widest; least *= 2)
        add(Recipe::Scale::sized, least, std::min(2 * least, widest), 4);
    const std::uint64_t doublings = bands_.size();
    add(Recipe::Scale::largest, widest, widest, doublings == 0 ? 1 : 4 + doublings);
    add(Recipe::Scale::small, 0, medium, 32 + 2 * doublings);
}

Recipe RecipeMix::at(std::uint64_t seed, std::uint64_t index) const {
    Random random(~seed, index);
    const Shape* shape = random.pick(shapes_);
    const std::uint64_t drawn = random.up_to(bands_.back().weight_so_far - 1);
    const Band& band = *std::find_if(bands_.begin(), bands_.end(),
                                     [&](const Band& one) { return drawn < one.weight_so_far; });
    const bool sized = band.scale == Recipe::Scale::sized;
    return {shape, band.scale, sized ? band.least + random.up_to(band.most - band.least) : 0, seed, index};
}

}  // namespace ricochet::inputs
