#include "generator/values/schedule.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <tuple>

#include "base/text.h"
#include "generator/values/plan/propagate.h"
#include "generator/values/shapes/random_choices.h"

namespace ricochet::inputs {
namespace {

/// Where the sizes start that small requests seldom reach.
std::uint64_t first_medium_size(const SizeRange& sizes) {
    return static_cast<std::uint64_t>(sizes.least + 16 * sizes.growth + 8);
}

/// How many inputs of the largest size a solution in a slow language manages in a second or two.
std::size_t count_largest(const SizeRange& sizes) {
    constexpr Wide budget = 2'000'000;
    if (sizes.least < sizes.most && sizes.most <= exponential_bound) return 5;
    const Wide count = budget / std::max<Wide>(sizes.widest, 1);
    return static_cast<std::size_t>(count == 0 ? 2 : std::clamp<Wide>(count, 3, 14));
}

/// A trap needs no more items to show a fault.
constexpr Wide largest_trap = 200'000;

/// Each length alone at its limit, where small inputs cannot hold it and that saves many items.
void add_single_limits(const Sampler& sampler, const Shape& shape, std::vector<DrawRequest>& all) {
    constexpr Wide shortest = 100;
    const InputPlan& plan = sampler.plans.front();
    Wide left =
        std::max(sampler.sizes.widest / 4, std::min(sampler.sizes.widest * 9 / 8, largest_trap));
    const std::vector<int> variables = size_variables(plan);
    for (std::uint64_t index = 0; index < variables.size(); ++index) {
        Ranges ranges = plan.assumed_ranges;
        const Wide limit = ranges[variables[index]].high;
        if (limit < shortest || !confine(plan, ranges, variables[index], Interval::of(limit)))
            continue;
        const Wide items = std::max(items_in_all(plan, ranges, Estimate::least), limit);
        if (items > left || items > sampler.sizes.widest * 2 / 3) continue;
        left -= items;
        all.push_back({&shape, DrawRequest::Scale::largest, 0, 0, index});
    }
}

std::vector<DrawRequest> trap_requests(const Sampler& sampler) {
    const Wide full = std::min(sampler.sizes.widest, largest_trap);
    std::vector<DrawRequest> requests;
    for (const Shape* shape : sampler.traps) {
        const auto add = [&](Wide size, std::uint64_t index) {
            size = std::min(std::max(size, sampler.sizes.least), sampler.sizes.most);
            requests.push_back(
                {shape, DrawRequest::Scale::sized, static_cast<std::uint64_t>(size), 0, index});
        };
        switch (shape->trap) {
            case Trap::one_long:
                add_single_limits(sampler, *shape, requests);
                break;
            case Trap::thue_morse:
                // An odd power of two makes a string the complement of its reverse.
                add(8200, 0);
                add(4200, 1);
                break;
            case Trap::anti_quicksort:
                add(full / 2, 1);
                [[fallthrough]];
            case Trap::anti_hash:
                add(full, 0);
                break;
            case Trap::permutation:
                add(full, 0);
                if (full == sampler.sizes.widest)
                    requests.back() = {shape, DrawRequest::Scale::largest};
                break;
            default:
                add(full / 16, 0);
        }
    }
    return requests;
}

/// Takes out about as many items as the traps add, in the largest inputs that are most like others.
void make_room_for(std::span<const DrawRequest> traps, const SizeRange& sizes,
                   std::vector<DrawRequest>& requests) {
    Wide added = 0;
    for (const DrawRequest& trap : traps) {
        if (trap.shape->trap == Trap::one_long)
            added += sizes.widest / 4;
        else
            added += trap.scale == DrawRequest::Scale::largest ? sizes.widest : trap.size;
    }
    for (const std::string_view name : {"constant", "few-values", "periodic", "extremes"}) {
        if (2 * added < sizes.widest || sizes.least == sizes.most) return;
        added -= sizes.widest * std::erase_if(requests, [&](const DrawRequest& each) {
                     return each.scale == DrawRequest::Scale::largest && each.shape->name == name;
                 });
    }
}

}  // namespace

std::vector<DrawRequest> random_small_requests(const Sampler& sampler, std::size_t count) {
    const RequestMix mix(sampler, nullptr, 0);
    std::vector<DrawRequest> requests;
    requests.reserve(count);
    for (std::uint64_t index = 0; index < count; ++index) {
        const Shape* shape = mix.at(0, index).shape;
        if (shape != &boundary_shape()) requests.push_back({.shape = shape, .index = index});
    }
    return requests;
}

std::vector<DrawRequest> boundary_requests(const Sampler& sampler) {
    std::vector<DrawRequest> requests(4 * bounded_variables(sampler.plans.front()).size());
    for (std::uint64_t index = 0; index < requests.size(); ++index)
        requests[index] = {.shape = &boundary_shape(), .index = index};
    return requests;
}

std::vector<DrawRequest> large_requests(const Sampler& sampler) {
    constexpr std::uint64_t medium_count = 26;
    constexpr Wide largest_medium = 100'000;
    const SizeRange& sizes = sampler.sizes;
    // The last shape is `boundary`, which the small inputs have.
    const std::span shapes = std::span(sampler.shapes).first(sampler.shapes.size() - 1);
    // The list is made backwards, so the first shapes get the largest sizes.
    std::vector<DrawRequest> requests;
    const auto add = [&](DrawRequest::Scale scale, Wide size) {
        const std::size_t at = requests.size();
        requests.push_back({shapes[at % shapes.size()], scale, static_cast<std::uint64_t>(size), 0,
                            at / shapes.size()});
    };
    while (requests.size() < count_largest(sizes)) add(DrawRequest::Scale::largest, 0);
    const Wide top =
        std::max(std::min(sizes.widest / 2, largest_medium), std::min(sizes.least, sizes.most));
    const Wide bottom = std::min<Wide>(first_medium_size(sizes), top);
    const std::size_t largest = requests.size();
    for (Wide size = top; requests.size() < largest + medium_count; size = size * 4 / 5) {
        if (size < bottom) size = top;
        add(DrawRequest::Scale::sized, size);
    }
    std::reverse(requests.begin(), requests.end());
    std::sort(requests.begin(), requests.begin() + medium_count,
              [](const DrawRequest& one, const DrawRequest& other) {
                  return std::tie(one.size, one.index, one.shape) <
                         std::tie(other.size, other.index, other.shape);
              });
    const std::vector<DrawRequest> traps = trap_requests(sampler);
    make_room_for(traps, sizes, requests);
    requests.insert(requests.begin() + medium_count, traps.begin(), traps.end());
    return requests;
}

RequestMix::RequestMix(const Sampler& sampler, const Shape* shape,
                       std::optional<std::uint64_t> size) {
    // A case costs about as much as this many items, besides its own.
    constexpr std::uint64_t overhead = 40;
    constexpr std::uint64_t scale = std::uint64_t{1} << 40;
    if (shape != nullptr) shapes_ = {shape};
    for (const Shape* known : sampler.shapes) {
        if (shape == nullptr) shapes_.insert(shapes_.end(), known->weight, known);
    }
    for (const Shape* trap : sampler.traps) {
        if (shape == nullptr) traps_.insert(traps_.end(), trap->weight, trap);
    }
    const auto add = [&](DrawRequest::Scale kind, std::uint64_t least, std::uint64_t most,
                         std::uint64_t shares) {
        const std::uint64_t before = bands_.empty() ? 0 : bands_.back().weight_so_far;
        bands_.push_back(
            {kind, least, most, before + 1 + shares * scale / (overhead + least / 2 + most / 2)});
    };
    if (size) {
        add(DrawRequest::Scale::sized, *size, *size, 1);
        return;
    }
    for (const Shape* known : shapes_) {
        if (shape != nullptr || (known->needs != Needs::grid && known->needs != Needs::graph))
            continue;
        const bool long_path =
            known->grid == GridPattern::winding || known->graph == GraphPattern::chain;
        structured_.insert(structured_.end(), long_path ? 4 : 1, known);
    }
    const std::uint64_t medium = first_medium_size(sampler.sizes);
    const auto widest = static_cast<std::uint64_t>(sampler.sizes.widest);
    for (std::uint64_t least = medium; least < widest; least *= 2)
        add(DrawRequest::Scale::sized, least, std::min(2 * least, widest), 4);
    const std::uint64_t doublings = bands_.size();
    add(DrawRequest::Scale::largest, widest, widest, doublings == 0 ? 1 : 4 + 3 * doublings);
    add(DrawRequest::Scale::small, 0, medium, 32 + 2 * doublings);
}

DrawRequest RequestMix::at(std::uint64_t seed, std::uint64_t index) const {
    Random random(~seed, index);
    const Shape* shape = random.pick(shapes_);
    const std::uint64_t drawn = random.up_to(bands_.back().weight_so_far - 1);
    const Band& band =
        *std::ranges::find_if(bands_, [&](const Band& one) { return drawn < one.weight_so_far; });
    // Large inputs are few, so most go to the shapes that only they can show in full.
    if (band.least > 0 && !structured_.empty() && !random.one_in(4))
        shape = random.pick(structured_);
    const bool sized = band.scale == DrawRequest::Scale::sized;
    const std::uint64_t size = sized ? band.least + random.up_to(band.most - band.least) : 0;
    constexpr int draws_a_trap = 14;
    if (!traps_.empty() && random.one_in(draws_a_trap)) shape = random.pick(traps_);
    return {shape, band.scale, size, seed, index};
}

std::string id_of(const DrawRequest& request) {
    const std::string_view shape = request.shape->name;
    if (request.scale == DrawRequest::Scale::sized)
        return fmt::format("{}-{}-s{}-{}", shape, request.size, request.seed, request.index);
    const bool small = request.scale == DrawRequest::Scale::small;
    return fmt::format("{}-{}-s{}-{}", shape, small ? "small" : "largest", request.seed,
                       request.index);
}

std::optional<DrawRequest> request_of(std::string_view id) {
    const std::vector<std::string_view> words = split(id, '-');
    if (words.size() < 4) return std::nullopt;
    const std::string_view scale = words[words.size() - 3];
    const auto seed = parse_number<std::uint64_t>(words[words.size() - 2].substr(1));
    const auto index = parse_number<std::uint64_t>(words.back());
    const Shape* shape = find_shape(id.substr(0, scale.data() - id.data() - 1));
    if (shape == nullptr || !seed || !index) return std::nullopt;
    DrawRequest request{shape, DrawRequest::Scale::sized,
                        parse_number<std::uint64_t>(scale).value_or(0), *seed, *index};
    if (scale == "small") request.scale = DrawRequest::Scale::small;
    if (scale == "largest") request.scale = DrawRequest::Scale::largest;
    if (id_of(request) != id) return std::nullopt;
    return request;
}

}  // namespace ricochet::inputs
