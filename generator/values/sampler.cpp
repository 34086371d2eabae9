#include "generator/values/sampler.h"

#include "generator/values/plan/planner/planner.h"
#include "generator/values/shapes/random_choices.h"

namespace ricochet::inputs {

Sampler::Sampler(std::shared_ptr<const Constraints> all, std::size_t conditions)
    : constraints(std::move(all)),
      plans(make_plans(
          constraints->signature(),
          constraints->conditions().first(std::min(conditions, constraints->conditions().size())))),
      sizes(plans.front()) {
    const InputPlan* roomiest = &plans.front();
    ranges.reserve(plans.size());
    for (const InputPlan& plan : plans) {
        const SizeRange& range = ranges.emplace_back(plan);
        if (range.most > sizes.most) roomiest = &plan;
        sizes.least = std::min(sizes.least, range.least);
        sizes.most = std::max(sizes.most, range.most);
        sizes.widest = std::max(sizes.widest, range.widest);
    }
    shapes = shapes_for(*roomiest);
    traps = traps_for(*roomiest);
}

std::optional<FlatArguments> Sampler::attempt_at(const DrawRequest& request, int attempt) const {
    std::size_t chosen = Random(request.seed + attempt, request.index).up_to(plans.size() - 1);
    const Wide wanted = request.scale == DrawRequest::Scale::largest
                            ? sizes.most
                            : std::min<Wide>(request.size, sizes.most);
    while (attempt == 0 && ranges[chosen].most < wanted / 2) chosen = (chosen + 1) % plans.size();
    if (ranges[chosen].least > plans[chosen].item_cap) return std::nullopt;
    RandomChoices choices(plans[chosen], ranges[chosen], request, attempt);
    return build(plans[chosen], choices);
}

std::optional<Arguments> Sampler::draw(const DrawRequest& request) const {
    constexpr Wide cheap = 2000;
    const Wide size =
        request.scale == DrawRequest::Scale::largest ? sizes.most : Wide{request.size};
    const int attempts = std::max(size, sizes.least) <= cheap ? 12 : 3;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::optional<FlatArguments> flat = attempt_at(request, attempt);
        if (std::optional<Arguments> arguments = flat ? if_valid(*flat) : std::nullopt)
            return arguments;
    }
    return std::nullopt;
}

std::optional<FlatArguments> Sampler::repair(const EditedInput& edited,
                                             const DrawRequest& request) const {
    for (std::size_t at = 0; at < plans.size(); ++at) {
        const std::size_t chosen = (at + request.index) % plans.size();
        RandomChoices choices(plans[chosen], ranges[chosen], request, 0);
        if (std::optional<FlatArguments> flat = build(plans[chosen], choices, &edited)) return flat;
    }
    return std::nullopt;
}

std::optional<Arguments> Sampler::if_valid(const FlatArguments& flat) const {
    Arguments arguments = unflatten(flat, constraints->signature());
    if (constraints->first_violation(arguments) != nullptr) return std::nullopt;
    return arguments;
}

}  // namespace ricochet::inputs
