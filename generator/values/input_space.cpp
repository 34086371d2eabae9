#include "generator/values/input_space.h"

#include <fmt/format.h>

#include <map>

#include "base/errors.h"
#include "base/text.h"
#include "base/vectors.h"
#include "generator/values/bounds.h"
#include "generator/values/edits/edits.h"
#include "generator/values/schedule.h"
#include "generator/values/several_tests.h"

namespace ricochet {
namespace {

using inputs::DrawRequest;
using inputs::Sampler;

std::optional<Input> drawn_input(const Sampler& sampler, const DrawRequest& request) {
    std::optional<Arguments> arguments = sampler.draw(request);
    if (!arguments) return std::nullopt;
    return {{id_of(request), request.shape->name, *std::move(arguments),
             request.scale == DrawRequest::Scale::largest}};
}

Inputs drawn_inputs(std::shared_ptr<const Sampler> sampler, std::vector<DrawRequest> requests) {
    const std::uint64_t count = requests.size();
    return {count,
            [sampler = std::move(sampler), requests = std::move(requests)](std::uint64_t position) {
                return position < requests.size() ? drawn_input(*sampler, requests[position])
                                                  : std::nullopt;
            }};
}

std::vector<Input> small_inputs(const Sampler& sampler) {
    constexpr std::size_t suite_size = 3500;
    constexpr std::size_t most_draws = 4000;
    constexpr std::size_t most_items = 600'000;
    std::vector<Input> all = inputs::enumerate(sampler);
    inputs::HashSet seen;
    for (const Input& input : all) seen.insert(inputs::hash_of_all(input.arguments));
    const auto least =
        static_cast<std::size_t>(std::min<inputs::Wide>(sampler.sizes.least, most_items));
    const auto add = [&](const DrawRequest& request) {
        std::optional<Input> input = drawn_input(sampler, request);
        if (input && seen.insert(inputs::hash_of_all(input->arguments)).second)
            all.push_back(*std::move(input));
    };
    const std::size_t draws = std::min(most_draws, most_items / (least + 1));
    for (const DrawRequest& request : random_small_requests(sampler, draws)) {
        if (all.size() < suite_size) add(request);
    }
    for (const DrawRequest& request : boundary_requests(sampler)) {
        if (draws > 0) add(request);
    }
    return all;
}

/// What came of many attempts at small inputs.
struct Attempts {
    bool valid = false;
    std::map<std::size_t, int> refusals;  ///< by the number of the condition
};

Attempts try_small_inputs(const Sampler& sampler, inputs::Wide budget) {
    const Constraints& constraints = *sampler.constraints;
    const inputs::RequestMix mix(sampler, nullptr, std::nullopt);
    Attempts attempts;
    for (std::uint64_t index = 0; budget > 0 && !attempts.valid; ++index) {
        DrawRequest request = mix.at(0, index);
        if (request.scale == DrawRequest::Scale::largest && sampler.sizes.most > budget)
            request.scale = DrawRequest::Scale::small;
        const std::optional<inputs::FlatArguments> flat = sampler.attempt_at(request, 0);
        // The builder gives up only after many tries of its own.
        budget -=
            (flat ? 1 : 50) * (200 + std::max<inputs::Wide>(sampler.sizes.least, request.size));
        if (!flat) continue;
        const Condition* broken =
            constraints.first_violation(inputs::unflatten(*flat, constraints.signature()));
        attempts.valid = broken == nullptr;
        if (!attempts.valid) ++attempts.refusals[broken - constraints.conditions().data()];
    }
    return attempts;
}

}  // namespace

InputSpace::InputSpace(std::shared_ptr<const Constraints> constraints) {
    if (const auto& one_test = constraints->tests().one_test) {
        sampler_ = std::make_shared<Sampler>(one_test);
        tests_ = std::make_shared<const inputs::SeveralTests>(constraints, sampler_);
        if (tests_->can_combine()) return;
        tests_.reset();
    }
    sampler_ = std::make_shared<Sampler>(std::move(constraints));
}

Inputs InputSpace::combined(Inputs single) const {
    if (!tests_) return single;
    return {single.count, [tests = tests_, at = std::move(single.at)](std::uint64_t position) {
                return tests->combined(at(position));
            }};
}

void InputSpace::require_satisfiable() const {
    constexpr inputs::Wide budget = 1'000'000;
    const Sampler& sampler = *sampler_;
    const Constraints& constraints = *sampler.constraints;
    if (sampler.sizes.least > sampler.plans.front().item_cap) {
        throw InputError(fmt::format(
            "{}: the smallest input has more than {} items, which is the most that are generated",
            constraints.origin().name, sampler.plans.front().item_cap));
    }
    Attempts attempts = try_small_inputs(sampler, budget);
    if (attempts.valid) return;
    // Where nothing can even be built, lines are left out from the end until something can.
    std::size_t planned = constraints.conditions().size();
    while (attempts.refusals.empty() && planned > 0)
        attempts = try_small_inputs(Sampler(sampler.constraints, --planned), budget / 5);
    const auto most =
        std::max_element(attempts.refusals.begin(), attempts.refusals.end(),
                         [](auto& one, auto& other) { return one.second < other.second; });
    const Condition& condition =
        constraints.conditions()[most == attempts.refusals.end() ? 0 : most->first];
    throw InputError(fmt::format(
        "{}:{}: no input was found that meets all the constraints; `{}` rejects the most. Check it "
        "against the other lines, or write a `generate` hook",
        constraints.origin().name, condition.line, condition.text));
}

Inputs InputSpace::small_suite() const {
    const auto all = std::make_shared<const std::vector<Input>>(small_inputs(*sampler_));
    return combined({all->size(), [all](std::uint64_t position) {
                         return position < all->size() ? std::optional((*all)[position])
                                                       : std::nullopt;
                     }});
}

Inputs InputSpace::large_suite() const {
    return combined(drawn_inputs(sampler_, large_requests(*sampler_)));
}

Inputs InputSpace::stream(std::string_view shape, std::optional<std::uint64_t> size,
                          std::uint64_t seed) const {
    const inputs::Shape* known = inputs::find_shape(shape);
    if (known == nullptr && !shape.empty()) {
        std::string names;
        for (const InputShape& one : shapes())
            names += (names.empty() ? "" : ", ") + std::string(one.name);
        throw InputError(
            fmt::format("unknown shape {}; this problem has {}", shell_quoted(shape), names));
    }
    return combined(
        {Inputs::endless,
         [sampler = sampler_, mix = inputs::RequestMix(*sampler_, known, size),
          seed](std::uint64_t position) { return drawn_input(*sampler, mix.at(seed, position)); }});
}

Inputs InputSpace::largest(std::uint64_t seed) const {
    std::vector<DrawRequest> requests;
    for (const inputs::Shape* shape : sampler_->shapes) {
        if (shape != &inputs::boundary_shape())
            requests.push_back({shape, DrawRequest::Scale::largest, 0, seed});
    }
    return combined(drawn_inputs(sampler_, std::move(requests)));
}

std::optional<Input> InputSpace::find(std::string_view id) const {
    const auto whole = [this](std::optional<Input> one) {
        return tests_ ? tests_->combined(std::move(one)) : std::move(one);
    };
    if (const std::optional<DrawRequest> request = inputs::request_of(id))
        return whole(drawn_input(*sampler_, *request));
    if (!id.starts_with("exhaustive-")) return std::nullopt;
    for (Input& input : inputs::enumerate(*sampler_)) {
        if (input.id == id) return whole(std::move(input));
    }
    return std::nullopt;
}

Inputs InputSpace::smaller(const Arguments& arguments) const {
    return tests_ ? tests_->smaller(arguments) : inputs::shrink(sampler_, arguments);
}

std::optional<Arguments> InputSpace::mutate(const Arguments& arguments, Random& random) const {
    return tests_ ? tests_->mutate(arguments, random)
                  : inputs::mutate(*sampler_, arguments, random);
}

std::optional<Arguments> InputSpace::plant(const Arguments& arguments, const Planting& planting,
                                           Random& random) const {
    return tests_ ? tests_->plant(arguments, planting, random)
                  : inputs::plant(*sampler_, arguments, planting, random);
}

std::optional<Arguments> InputSpace::resize(const Arguments& arguments, double factor,
                                            std::uint64_t way) const {
    return tests_ ? tests_->resize(arguments, factor, way)
                  : inputs::resize(*sampler_, arguments, factor, way);
}

std::uint64_t InputSpace::smallest_size() const {
    return static_cast<std::uint64_t>(sampler_->sizes.least);
}

std::uint64_t InputSpace::largest_size() const {
    return static_cast<std::uint64_t>(sampler_->sizes.most);
}

std::vector<InputShape> InputSpace::shapes() const {
    std::vector<InputShape> listed;
    listed.reserve(sampler_->shapes.size() + sampler_->traps.size());
    for (const inputs::Shape* shape : joined(sampler_->shapes, sampler_->traps))
        listed.push_back({shape->name, shape->description});
    return listed;
}

std::vector<std::string> InputSpace::warnings() const {
    std::vector<std::string> sentences;
    for (inputs::MissingBound& bound : inputs::missing_bounds(sampler_->plans))
        sentences.push_back(std::move(bound.warning));
    return sentences;
}

std::vector<std::string> InputSpace::assumed_bounds() const {
    std::vector<std::string> lines;
    for (inputs::MissingBound& bound : inputs::missing_bounds(sampler_->plans)) {
        if (!bound.assumed.empty()) lines.push_back(std::move(bound.assumed));
    }
    if (tests_ && !tests_->assumed_bound().empty()) lines.push_back(tests_->assumed_bound());
    return lines;
}

}  // namespace ricochet
