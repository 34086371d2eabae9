#include "generator/values/sampler.h"

#include "generator/values/plan/expressions.h"
#include "generator/values/shapes/drawing.h"

namespace ricochet::inputs {
namespace {

std::vector<Plan> plans_for(const Constraints& constraints, std::size_t conditions) {
    std::vector<Plan> plans;
    conditions = std::min(conditions, constraints.conditions().size());
    for (const std::vector<Expression>& list :
         alternatives(simple_conditions(constraints, constraints.conditions().first(conditions)))) {
        Plan plan(constraints.signature(), list);
        if (!plans.empty() && !plan.feasible) continue;
        if (!plans.empty() && !plans.back().feasible) plans.clear();
        plans.push_back(std::move(plan));
    }
    return plans;
}

}  // namespace

Sampler::Sampler(std::shared_ptr<const Constraints> all, std::size_t conditions)
    : constraints(std::move(all)),
      plans(plans_for(*constraints, conditions)),
      sizes(plans.front()) {
    const Plan* roomiest = &plans.front();
    ranges.reserve(plans.size());
    for (const Plan& plan : plans) {
        const SizeRange& range = ranges.emplace_back(plan);
        if (range.most > sizes.most) roomiest = &plan;
        sizes.least = std::min(sizes.least, range.least);
        sizes.most = std::max(sizes.most, range.most);
        sizes.widest = std::max(sizes.widest, range.widest);
    }
    shapes = shapes_for(*roomiest);
}

std::optional<FlatArguments> Sampler::draft(const Recipe& recipe, int attempt) const {
    std::size_t chosen = Random(recipe.seed + attempt, recipe.index).up_to(plans.size() - 1);
    const Wide wanted = recipe.scale == Recipe::Scale::largest
                            ? sizes.most
                            : std::min<Wide>(recipe.size, sizes.most);
    while (attempt == 0 && ranges[chosen].most < wanted / 2) chosen = (chosen + 1) % plans.size();
    if (ranges[chosen].least > plans[chosen].item_cap) return std::nullopt;
    Drawing drawing(plans[chosen], ranges[chosen], recipe, attempt);
    return build(plans[chosen], drawing);
}

std::optional<Arguments> Sampler::draw(const Recipe& recipe) const {
    constexpr Wide cheap = 2000;
    const Wide size = recipe.scale == Recipe::Scale::largest ? sizes.most : Wide{recipe.size};
    const int attempts = std::max(size, sizes.least) <= cheap ? 12 : 3;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::optional<FlatArguments> flat = draft(recipe, attempt);
        if (std::optional<Arguments> arguments = flat ? if_valid(*flat) : std::nullopt)
            return arguments;
    }
    return std::nullopt;
}

std::optional<FlatArguments> Sampler::repair(const Wishes& wishes, const Recipe& recipe) const {
    for (std::size_t at = 0; at < plans.size(); ++at) {
        const std::size_t chosen = (at + recipe.index) % plans.size();
        Drawing drawing(plans[chosen], ranges[chosen], recipe, 0);
        if (std::optional<FlatArguments> flat = build(plans[chosen], drawing, &wishes)) return flat;
    }
    return std::nullopt;
}

std::optional<Arguments> Sampler::if_valid(const FlatArguments& flat) const {
    Arguments arguments = unflatten(flat, constraints->signature());
    if (constraints->first_violation(arguments) != nullptr) return std::nullopt;
    return arguments;
}

}  // namespace ricochet::inputs
