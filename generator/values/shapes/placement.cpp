#include "generator/values/shapes/placement.h"

#include "generator/values/plan/propagate.h"

namespace ricochet::inputs {
namespace {

/// Something of the parameter `lower` is at most something of the parameter `upper`.
struct Bound {
    int lower = none;
    int upper = none;
};

/// Whether `lower` must be low when `upper` is, but need not be high when `upper` is.
bool is_bounded_by(const InputPlan& plan, int lower, int upper) {
    const Interval& own = plan.assumed_ranges[lower];
    const Interval& other = plan.assumed_ranges[upper];
    Ranges low = plan.assumed_ranges;
    Ranges high = plan.assumed_ranges;
    return confine(plan, low, upper, {other.low, other.low + (other.high - other.low) / 4}) &&
           confine(plan, high, upper, Interval::of(other.high)) && low[lower].high < own.high &&
           high[lower].low == own.low;
}

void add_number_bounds(const InputPlan& plan, std::vector<Bound>& bounds) {
    for (int parameter = 0; parameter < plan.parameter_count(); ++parameter) {
        if (!plan.root(parameter).is_leaf()) continue;
        for (const int upper : plan.early_variables) {
            const int other = plan.variables[upper].place.parameter;
            if (other != parameter &&
                is_bounded_by(plan, plan.root(parameter).variables.front(), upper))
                bounds.push_back({parameter, other});
        }
    }
}

/// Strings that are compared, such as times of day, are numbers to a solution.
// NOLINTNEXTLINE(misc-no-recursion): terms nest
void add_text_bounds(const Relation& relation, const Term& term, std::vector<Bound>& bounds) {
    if (term.kind == Term::Kind::all) {
        for (const Term& part : term.parts) add_text_bounds(relation, part, bounds);
    }
    if (term.kind != Term::Kind::equal || term.parts[0].kind != Term::Kind::operand) return;
    const Operand& test = relation.operands[static_cast<std::size_t>(term.parts[0].number)];
    if (test.kind != Operand::Kind::less) return;
    const bool is_less = term.parts[1].number == 1;
    const Operand& lower = relation.operands[is_less ? test.left : test.right];
    const Operand& upper = relation.operands[is_less ? test.right : test.left];
    if (lower.kind == Operand::Kind::part && upper.kind == Operand::Kind::part &&
        lower.place.parameter != upper.place.parameter) {
        bounds.push_back({lower.place.parameter, upper.place.parameter});
    }
}

/// Whether an argument is one number or one string.
bool is_single(const InputPlan& plan, int parameter) {
    return plan.signature.parameters[parameter].type.depth == 0;
}

bool is_near(Wide one, Wide other) {
    return magnitude(one - other) <= 1;
}

}  // namespace

Placement::Placement(const InputPlan& plan, const DrawRequest& request) {
    if (!plan.feasible || request.scale == DrawRequest::Scale::small ||
        (request.seed + request.index) % 2 != 0) {
        return;
    }
    const GraphPattern graph = request.shape->graph;
    has_tree_ = graph != GraphPattern::any && graph < GraphPattern::sparse;
    is_chain_ = graph == GraphPattern::chain;
    if (request.scale != DrawRequest::Scale::largest || request.shape->spread != Spread::uniform)
        return;
    std::vector<Bound> bounds;
    add_number_bounds(plan, bounds);
    for (const Relation& relation : plan.relations)
        add_text_bounds(relation, relation.condition, bounds);
    const auto is_bounded = [&](int parameter) {
        return is_single(plan, parameter) &&
               std::ranges::count(bounds, parameter, &Bound::lower) > 0;
    };
    levels_.resize(plan.roots.size());
    for (const Bound& bound : bounds) levels_[bound.lower] = Level::middle;
    for (const auto& [lower, upper] : bounds) {
        if (is_bounded(upper)) levels_[lower] = Level::lowest;
    }
    for (const Bound& bound : bounds) levels_[bound.upper] = Level::highest;
}

std::optional<Wide> Placement::value(const PartialInput& partial, const Site& site,
                                     const Domain& domain) {
    if (site.attempt > 0) return std::nullopt;
    if (has_tree_) return beside_tree(partial, site, domain);
    if (levels_.empty() || !is_single(partial.plan, site.parameter())) return std::nullopt;
    // A long string is no number, and a class of all characters has no highest one to show.
    constexpr std::size_t longest_number = 32;
    if (site.level() > 0 && (site.lengths[0] > longest_number || domain.high() >= 0x80))
        return std::nullopt;
    switch (levels_[site.parameter()]) {
        case Level::lowest:
            return domain.low();
        case Level::middle:
            return domain.at((domain.size() - 1) / 2);
        case Level::highest:
            return domain.high();
        case Level::any:
            break;
    }
    return std::nullopt;
}

std::optional<Wide> Placement::beside_tree(const PartialInput& partial, const Site& site,
                                           const Domain& domain) {
    const InputPlan& plan = partial.plan;
    if (!plan.holds_numbers(site.parameter())) return std::nullopt;
    if (plan.root(site.parameter()).edges != Slot::Edges::no) {
        const bool is_weight = site.level() == 2 && site.indexes[1] > 1;
        return is_chain_ && is_weight ? std::optional(domain.high()) : std::nullopt;
    }
    if (site.level() > 1 || site.indexes[0] > 1) return std::nullopt;
    const auto are_vertices = [&](int root) {
        if (plan.slots[root].edges == Slot::Edges::no) return false;
        const Interval labels = plan.labels_of(plan.slots[root], partial.ranges);
        return is_near(domain.low(), labels.low) && is_near(domain.high(), labels.high);
    };
    if (std::ranges::none_of(plan.roots, are_vertices)) return std::nullopt;
    // A third single vertex would only repeat one of the ends.
    if (site.level() == 0 && ++vertices_placed_ > 2) return std::nullopt;
    const bool is_root = site.level() == 0 ? vertices_placed_ == 1 : site.indexes[0] == 1;
    return is_root ? domain.low() : domain.high();
}

}  // namespace ricochet::inputs
