#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "generator/values/builder/builder.h"
#include "generator/values/shapes/sizes.h"
#include "value/constraints/constraints.h"

namespace ricochet::inputs {

/// Joins the plans to the evaluator: what it returns is valid.
class Sampler {
public:
    /// Makes plans for the first `conditions` lines only, but tests against all.
    explicit Sampler(std::shared_ptr<const Constraints> all, std::size_t conditions = SIZE_MAX);

    std::optional<Arguments> draw(const DrawRequest& request) const;
    /// One attempt at a request, not yet tested.
    std::optional<FlatArguments> attempt_at(const DrawRequest& request, int attempt) const;
    /// The nearest arguments that follow a plan, not yet tested. What is missing is drawn anew.
    std::optional<FlatArguments> repair(const EditedInput& edited,
                                        const DrawRequest& request) const;
    std::optional<Arguments> if_valid(const FlatArguments& flat) const;

    std::shared_ptr<const Constraints> constraints;
    std::vector<InputPlan> plans;  ///< one for each alternative; only the first may be infeasible
    std::vector<SizeRange> ranges;
    SizeRange sizes;  ///< over all plans
    std::vector<const Shape*> shapes;
    std::vector<const Shape*> traps;
};

}  // namespace ricochet::inputs
