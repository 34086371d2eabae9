#pragma once

#include <cstdint>
#include <vector>

#include "generator/values/sampler.h"

namespace ricochet::inputs {

/// At most `count` small recipes, in all shapes.
std::vector<Recipe> random_small_recipes(const Sampler& sampler, std::size_t count);
/// Small recipes for each bound and its neighbour.
std::vector<Recipe> boundary_recipes(const Sampler& sampler);
/// Medium recipes, then the largest, by rising size.
std::vector<Recipe> large_recipes(const Sampler& sampler);

/// Draws recipes so that each doubling of the size gets about the same time.
class RecipeMix {
public:
    /// A null shape mixes all, and so does no size.
    RecipeMix(const Sampler& sampler, const Shape* shape, std::optional<std::uint64_t> size);

    Recipe at(std::uint64_t seed, std::uint64_t index) const;

private:
    struct Band {
        Recipe::Scale scale;
        std::uint64_t least = 0;
        std::uint64_t most = 0;
        std::uint64_t weight_so_far = 0;
    };

    std::vector<const Shape*> shapes_;      ///< each as often as its weight
    std::vector<const Shape*> structured_;  ///< those for grids and graphs, if all shapes are mixed
    std::vector<Band> bands_;
};

}  // namespace ricochet::inputs
