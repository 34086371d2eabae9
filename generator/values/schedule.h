#pragma once

#include <cstdint>
#include <vector>

#include "generator/values/sampler.h"

namespace ricochet::inputs {

/// Random small recipes in all shapes, then those for each bound.
std::vector<Recipe> small_recipes(const Sampler& sampler, std::size_t random_count);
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

    std::vector<const Shape*> shapes_;  ///< each as often as its weight
    std::vector<Band> bands_;
};

}  // namespace ricochet::inputs
