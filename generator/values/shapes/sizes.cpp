#include "generator/values/shapes/sizes.h"

#include "generator/values/plan/propagate.h"
#include "generator/values/shapes/distribution.h"

namespace ricochet::inputs {
namespace {

Wide items_for(const DrawRequest& request, const SizeRange& range, Random& random) {
    // Up to this size, an input with the longest strings costs little.
    constexpr Wide cheap = 200'000;
    // The one long array gets its items apart from these.
    const DrawRequest::Scale scale =
        request.shape->trap == Trap::one_long ? DrawRequest::Scale::small : request.scale;
    if (scale == DrawRequest::Scale::sized) return std::min<Wide>(request.size, range.most);
    if (scale == DrawRequest::Scale::largest)
        return request.shape->spread == Spread::highest || range.most <= cheap ? range.most
                                                                               : range.widest;
    const int most =
        random.one_in(25) ? 150 : random.pick(std::array{3, 5, 5, 8, 8, 8, 12, 12, 16, 24, 40});
    return range.least + Wide{random.between(1, most)} * range.growth;
}

}  // namespace

SizeRange::SizeRange(const InputPlan& plan) {
    if (!plan.feasible) return;
    Ranges ranges = plan.assumed_ranges;
    least = items_in_all(plan, ranges, Estimate::least);
    for (const int variable : plan.early_variables) {
        const Domain domain = domain_of(plan, ranges, variable);
        if (domain.empty() || plan.variables[variable].kind != Variable::Kind::length) continue;
        if (domain.size() > 1) {
            Ranges longer = plan.assumed_ranges;
            if (confine(plan, longer, variable, {plan.assumed_ranges[variable].low + 1}))
                growth = std::max(growth, items_in_all(plan, longer, Estimate::least) - least);
        }
        assign_nearest(plan, ranges, variable, domain,
                       highest_within(plan, ranges, variable, domain, plan.item_cap));
    }
    most = std::min(items_in_all(plan, ranges, Estimate::most), plan.item_cap);
    widest = std::min(items_in_all(plan, ranges, Estimate::short_words), plan.item_cap);
    const bool words = std::ranges::any_of(plan.slots, [](const Slot& slot) {
        return slot.is_text() && !slot.is_leaf() && slot.lengths != Slot::Lengths::equal;
    });
    if (words) growth += growth / 2 + 1;
    // A grid of a few cells is hardly more than a row.
    constexpr Wide usual_row = 5;
    for (int parameter = 0; parameter < plan.parameter_count(); ++parameter) {
        if (plan.is_grid(parameter)) growth = std::max(growth, usual_row);
    }
}

Sizes::Sizes(const DrawRequest& request, const SizeRange& range, Random& random)
    : request_(request),
      random_(random),
      items_(items_for(request, range, random)),
      aspect_(random.pick(std::array{Aspect::balanced, Aspect::balanced, Aspect::balanced,
                                     Aspect::any, Aspect::any, Aspect::any, Aspect::long_outside,
                                     Aspect::long_inside})),
      equal_lengths_(random.one_in(4) || request.shape->trap == Trap::thue_morse),
      optional_repeats_(random.pick(std::array{0, 1, 1, 1, 2, 2, 3, 8})),
      short_words_(request.scale == DrawRequest::Scale::largest && items_ < range.most) {
    if (short_words_) aspect_ = Aspect::long_outside;
    if (request.scale == DrawRequest::Scale::largest && request.shape->spread == Spread::highest) {
        aspect_ = Aspect::long_outside;
        equal_lengths_ = true;
    }
}

Wide Sizes::log_uniform(Wide low, Wide high) {
    int doublings = 0;
    while ((std::max<Wide>(low, 1) << doublings) <= high) ++doublings;
    const Wide start = std::max<Wide>(low, 1) << random_.below(std::max(doublings, 1));
    return std::min(high, start + rank_for(random_.next(),
                                           std::max<Wide>(std::min(start, high - start + 1), 1)));
}

Wide Sizes::share(const PartialInput& partial, int parameter) const {
    const InputPlan& plan = partial.plan;
    const auto arrays =
        std::ranges::count_if(plan.roots, [&](int root) { return !plan.slots[root].is_leaf(); });
    Wide left = items_;
    for (int other = 0; other < plan.parameter_count(); ++other) {
        if (other == parameter) continue;
        const Wide least = items_at(plan, partial.ranges, plan.root(other), Estimate::least);
        const Wide most = items_at(plan, partial.ranges, plan.root(other), Estimate::most);
        left -= std::max(least, std::min(most, items_ / std::max<Wide>(arrays, 1)));
    }
    return std::max<Wide>(left, 1);
}

Wide Sizes::at_most(const PartialInput& partial, int variable, const Domain& domain, Wide wanted) {
    // A bound is about what solutions can manage, so small inputs seldom come near it.
    const Interval& stated = partial.plan.assumed_ranges[variable];
    if (request_.scale == DrawRequest::Scale::small && stated.high <= exponential_bound) {
        Wide limit = (stated.low + stated.high + 1) / 2;
        while (limit < wanted && random_.below(5) < 2) ++limit;
        if (wanted > limit) wanted = limit - rank_for(random_.next(), (limit - stated.low) / 2 + 1);
    } else if (request_.scale == DrawRequest::Scale::small) {
        const Wide limit = std::max(stated.low + exponential_bound / 2, stated.high / 4);
        if (wanted > limit) wanted = limit - rank_for(random_.next(), (limit - stated.low) / 2 + 1);
    }
    Domain allowed = domain;
    allowed.intersect(Interval{domain.low(), std::max(domain.low(), wanted)});
    if (!partial.plan.variables[variable].relations.empty() ||
        partial.plan.slots.size() > 2 * partial.plan.roots.size())
        return highest_within(partial.plan, partial.ranges, variable, allowed, items_);
    return allowed.high();
}

Wide Sizes::dimension(const PartialInput& partial, int variable, const Domain& domain) {
    const InputPlan& plan = partial.plan;
    const int parameter = plan.variables[variable].place.parameter;
    const Slot& root = plan.root(parameter);
    const Wide items = share(partial, parameter);
    const Wide least_inside = items_at(plan, partial.ranges, root, Estimate::least, variable);
    const Wide most_inside = items_at(plan, partial.ranges, root, Estimate::most, variable);
    const Wide shortest = std::max<Wide>(items / most_inside, 1);
    const Wide longest = std::max<Wide>(items / least_inside, 1);
    const GraphPattern graph = request_.shape->graph;
    if (root.edges != Slot::Edges::no && variable == root.decided_by &&
        graph != GraphPattern::any && graph != GraphPattern::dense) {
        // More edges would be short cuts through the shape. A small graph may have them, or fewer.
        const Interval labels = plan.labels_of(root, partial.ranges);
        const Wide tree = labels.high - labels.low;
        const Wide extra = graph == GraphPattern::sparse ? 1 + tree / 3 : 0;
        if (request_.scale != DrawRequest::Scale::small || domain.low() >= tree)
            return at_most(partial, variable, domain, std::min(longest, tree + extra));
    }
    Wide wanted = longest;
    if (shortest < longest && request_.shape->trap == Trap::thue_morse) {
        // Polynomial hashes modulo 2^64 collide on strings of this length.
        constexpr Wide colliding = 2048;
        wanted = std::clamp(items / colliding, shortest + 1, longest);
    } else if (shortest < longest && aspect_ != Aspect::long_outside) {
        const Wide short_words =
            items_at(plan, partial.ranges, root, Estimate::short_words, variable);
        if (aspect_ == Aspect::long_inside)
            wanted = shortest;
        else if (short_words < most_inside || short_words <= 4 * least_inside + 4)
            wanted = items / log_uniform(least_inside,
                                         aspect_ == Aspect::any ? short_words : least_inside + 2);
        else if (aspect_ == Aspect::any)
            wanted =
                log_uniform(std::max(shortest, domain.low()), std::min(longest, domain.high()));
        else
            wanted = std::clamp(square_root(items) + random_.below(2), shortest, longest);
    }
    if (request_.scale == DrawRequest::Scale::small && random_.one_in(6))
        wanted =
            domain.low() + rank_for(random_.next(), std::max<Wide>(wanted - domain.low(), 0) + 1);
    return at_most(partial, variable, domain, wanted);
}

Wide Sizes::vertex_count(const PartialInput& partial, int variable, const Domain& domain) {
    const InputPlan& plan = partial.plan;
    const Slot& root = plan.root(plan.variables[variable].vertices_of);
    const Wide row = items_at(plan, partial.ranges, plan.slots[root.others], Estimate::least);
    const Wide edges = std::min(share(partial, root.place.parameter) / row,
                                plan.range_at(root, partial.ranges).high);
    // So many edges need enough pairs of vertices, and the constraints may ask for more still.
    Wide fewest = std::min(square_root(2 * edges) + 1, edges + 1);
    if (request_.scale != DrawRequest::Scale::small && fewest * (fewest - 1) < 2 * edges) ++fewest;
    Ranges trial = partial.ranges;
    if (root.decided_by != none && confine(plan, trial, root.decided_by, {edges}))
        fewest = std::max(fewest, trial[variable].low);
    const GraphPattern graph = request_.shape->graph;
    Wide wanted = edges + 1;
    if (graph == GraphPattern::dense) wanted = fewest;
    if (graph == GraphPattern::sparse) wanted = std::max(fewest, edges * 3 / 4 + 1);
    if (graph == GraphPattern::any) {
        // With more vertices than a tree has, some are left without an edge.
        const Wide most = std::max(fewest, random_.one_in(4) ? 3 * wanted : wanted);
        wanted = request_.scale == DrawRequest::Scale::largest
                     ? domain.high()
                     : fewest + rank_for(random_.next(), most - fewest + 1);
    }
    return at_most(partial, variable, domain, wanted);
}

Wide Sizes::room_at(const PartialInput& partial, const Site& site) {
    if (site.slot == last_slot_) return last_room_;
    Wide room = share(partial, site.parameter());
    for (int level = 0; level < site.level(); ++level)
        room /= std::max<std::size_t>(site.lengths[level], 1);
    const Slot& item = partial.plan.slots[site.slot->others];
    if (!item.is_leaf()) {
        const Wide least = items_at(partial.plan, partial.ranges, item, Estimate::least);
        const Wide most = items_at(partial.plan, partial.ranges, item, Estimate::most);
        room = std::clamp(square_root(room), room / most, room / least);
    }
    if (short_words_ && site.slot->is_text() && site.level() > 0)
        room = std::min(room, partial.plan.range_at(*site.slot, partial.ranges).low + short_word);
    last_slot_ = site.slot;
    return last_room_ = room;
}

Wide Sizes::inner_length(const PartialInput& partial, const Site& site, const Domain& domain) {
    const Wide room = std::clamp(room_at(partial, site), domain.low(), domain.high());
    Wide reach = std::min(room - domain.low(), domain.high() - room);
    if (equal_lengths_) reach = 0;
    Interval lengths{room - reach, room + reach};
    if (request_.scale == DrawRequest::Scale::small && !equal_lengths_)
        lengths = {domain.low(),
                   std::max(lengths.high, domain.low() + std::min(optional_repeats_, 2))};
    return domain.nearest(lengths.low + rank_for(random_.next(), lengths.high - lengths.low + 1));
}

Wide Sizes::repeats(const PartialInput& partial, const Site& site, const Interval& allowed) {
    const Wide spare =
        room_at(partial, site) - partial.plan.range_at(*site.slot, partial.ranges).low;
    const Spread spread = request_.shape->spread;
    Wide most = std::max<Wide>(optional_repeats_, random_.one_in(2) ? spare : spare / 4);
    if (spread == Spread::highest || spread == Spread::bounds)
        most = std::max<Wide>(spare, request_.scale == DrawRequest::Scale::sized ? 4 : 12);
    most = std::min(most, allowed.high - allowed.low);
    if (spread == Spread::highest) return allowed.low + most;
    if (spread == Spread::bounds) return allowed.low + (random_.one_in(2) ? most : 0);
    if (most > 16 && !random_.one_in(4)) return allowed.low + log_uniform(1, most + 1) - 1;
    return allowed.low + rank_for(random_.next(), most + 1);
}

}  // namespace ricochet::inputs
