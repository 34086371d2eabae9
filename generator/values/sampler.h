#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "generator/values/builder/builder.h"
#include "generator/values/shapes/recipe.h"
#include "generator/values/shapes/sizes.h"

namespace ricochet::inputs {

/// Joins the plans to the evaluator: what it returns is valid.
class Sampler {
public:
    /// Plans for the first `conditions` lines only, but tests against all.
    explicit Sampler(std::shared_ptr<const Constraints> all, std::size_t conditions = SIZE_MAX);

    std::optional<Arguments> draw(const Recipe& recipe) const;
    /// One attempt at a recipe, not yet tested.
    std::optional<FlatArguments> draft(const Recipe& recipe, int attempt) const;
    /// The nearest valid arguments. What the wishes leave open is drawn from the recipe.
    std::optional<FlatArguments> repair(const Wishes& wishes, const Recipe& recipe) const;
    std::optional<Arguments> if_valid(const FlatArguments& flat) const;

    std::shared_ptr<const Constraints> constraints;
    std::vector<Plan> plans;  ///< one for each alternative; only the first may be infeasible
    std::vector<SizeRange> ranges;
    SizeRange sizes;  ///< over all plans
    std::vector<const Shape*> shapes;
};

}  // namespace ricochet::inputs
