#include <algorithm>

#include "generator/values/edits/edits.h"
#include "generator/values/edits/steps.h"
#include "generator/values/plan/propagate.h"

namespace ricochet::inputs {
namespace {

/// Sets one leaf, or a run of them from there.
void set_leaves(FlatValue& value, std::size_t first, std::int64_t number, Random& random) {
    const std::size_t rest = value.leaves.size() - first;
    const std::size_t length = random.one_in(3) ? 1 + random.up_to(rest - 1) : 1;
    std::fill_n(value.leaves.begin() + static_cast<std::ptrdiff_t>(first), length, number);
}

/// Cuts an array, or repeats its items. Returns false if that gives over `most` leaves.
bool set_length(FlatValue& value, Node array, bool all_rows, std::size_t length, Wide most) {
    if (array.size() == 0) return false;
    const std::size_t leaves = all_rows ? value.leaves.size() : array.leaves().size();
    if (Wide{std::max(leaves, array.size())} * length / array.size() > most) return false;
    std::vector<Piece> pieces(length / array.size());
    pieces.push_back({0, length % array.size()});
    value = rearranged(value, array.level, all_rows ? every_node : array.index, pieces);
    return true;
}

bool has_measure(const FlatValue& value, int level, Wide measure) {
    for (std::size_t index = 0; index < value.count(level); ++index) {
        if (Node{&value, level, index}.measure() == measure) return true;
    }
    return false;
}

}  // namespace

std::optional<Arguments> plant(const Sampler& sampler, const Arguments& arguments,
                               const Planting& planting, Random& random) {
    constexpr int most_places = 24;
    constexpr int most_repairs = 3;
    const InputPlan& plan = sampler.plans.front();
    if (arguments.empty() || !plan.feasible) return std::nullopt;
    const FlatArguments input = flatten(arguments, plan.signature);
    const Wide most = std::max(planting.most_items, count_items(arguments));
    for (int tried = 0, repairs = 0; tried < most_places && repairs < most_repairs; ++tried) {
        const int parameter = random.below(plan.parameter_count());
        const FlatValue& value = input[parameter];
        const int level = random.between(0, value.depth());
        if (value.count(level) == 0) continue;
        const Node node{&value, level, random.up_to(value.count(level) - 1)};
        const Slot& slot = *plan.site_of(parameter, node).slot;
        const bool is_real = node.is_leaf() && plan.holds_reals(parameter);
        const Wide measure = Wide{planting.constant} * (is_real ? real_scale : 1);
        if (node.measure() == measure ||
            !domain_of(plan, plan.assumed_ranges, slot).contains(measure) ||
            (node.is_leaf() && slot.lower_case && !Interval{'a', 'z'}.contains(measure))) {
            continue;
        }
        EditedInput edited{.values = input, .edited_parameter = parameter, .most_items = most};
        FlatValue& changed = edited.values[parameter];
        if (node.is_leaf()) {
            set_leaves(changed, node.index, static_cast<std::int64_t>(measure), random);
        } else if (!set_length(changed, node, slot.lengths == Slot::Lengths::equal,
                               static_cast<std::size_t>(measure), most)) {
            continue;
        }
        ++repairs;
        const std::optional<FlatArguments> repaired =
            sampler.repair(edited, {.shape = find_shape("random"), .index = random.next()});
        if (!repaired || *repaired == input || !has_measure((*repaired)[parameter], level, measure))
            continue;
        if (std::optional<Arguments> valid = sampler.if_valid(*repaired)) return valid;
    }
    return std::nullopt;
}

}  // namespace ricochet::inputs
