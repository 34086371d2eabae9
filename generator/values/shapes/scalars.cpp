#include "generator/values/shapes/scalars.h"

#include <array>

#include "generator/values/shapes/values.h"

namespace ricochet::inputs {
namespace {

/// Whether it is an index, a count or the like, whose every value costs about the same.
bool is_bounded_by_others(const Plan& plan, int parameter, const Domain& domain) {
    constexpr Wide cheap = 1000;
    const Interval stated = plan.range_at(plan.root(parameter), plan.default_ranges);
    return domain.high() < stated.high && (domain.low() == stated.low || domain.size() <= cheap);
}

/// The spread of one scalar, for a shape that asks for none or only for small items.
Spread settle_spread(Spread asked, bool may_be_large, Random& random) {
    if (asked != Spread::any && asked != Spread::near_zero && asked != Spread::shared) return asked;
    const bool varied = random.one_in(asked == Spread::near_zero ? 8 : 3);
    if (may_be_large && random.one_in(2))
        return random.one_in(4) ? Spread::near_highest : Spread::uniform;
    return varied ? Spread::magnitudes : Spread::near_zero;
}

}  // namespace

Domain coarse_reals(const Domain& domain, std::uint64_t salt) {
    constexpr std::array<Wide, 6> parts{1, 2, 4, 10, 100, real_scale};
    for (std::size_t at = salt % parts.size(); at < parts.size(); ++at) {
        Domain coarse = domain;
        coarse.keep_residue(real_scale / parts[at], 0);
        if (coarse.size() > 2) return coarse;
    }
    return domain;
}

std::optional<Wide> shared_number(const Draft& draft, int parameter, bool sums, Random& random) {
    const int count = static_cast<int>(draft.plan.roots.size());
    const int start = random.below(count);
    for (int step = 0; step < count; ++step) {
        const int other = (start + step) % count;
        const Slot& root = draft.plan.root(other);
        const Interval known = draft.plan.range_at(root, draft.ranges);
        const bool numbers = draft.plan.signature.parameters[other].type.scalar <= Scalar::real;
        const std::vector<std::int64_t>& leaves = draft.values[other].leaves;
        if (other == parameter) continue;
        if (!numbers || leaves.empty() || (!root.leaf && random.one_in(6))) {
            if (known.single() && (sums || root.leaf)) return known.low;
            continue;
        }
        std::size_t at = random.up_to(leaves.size() - 1);
        Wide sum = leaves[at];
        const int way = sums ? random.below(4) : 0;
        if (way == 1) sum += leaves[random.up_to(leaves.size() - 1)];
        if (way == 3) sum = leaves[at = 0];
        const std::size_t end = way < 2 ? at : at + random.up_to(leaves.size() - 1 - at);
        while (at < end) sum += leaves[++at];
        return sum;
    }
    return std::nullopt;
}

Wide draw_scalar(const Draft& draft, int parameter, const Domain& allowed, const Recipe& recipe,
                 Wide items, std::uint64_t salt, Random& random) {
    Spread spread = recipe.shape->spread;
    if (spread == Spread::lowest) return allowed.low();
    const bool largest = recipe.scale == Recipe::Scale::largest;
    if (spread == Spread::highest && largest) return allowed.high();
    const Domain domain = draft.plan.holds_reals(parameter) ? coarse_reals(allowed, salt) : allowed;
    if (largest && spread == Spread::any && random.one_in(2)) return domain.high();
    if (spread == Spread::shared || random.one_in(5)) {
        const std::optional<Wide> shared = shared_number(draft, parameter, true, random);
        const Wide near = shared.value_or(0) + random.pick(std::array{-1, 0, 0, 0, 1});
        if (shared && domain.contains(near)) return near;
    }
    const bool bounded = is_bounded_by_others(draft.plan, parameter, domain);
    spread = settle_spread(spread, largest || bounded, random);
    Style style(Arrangement::random, spread, items, random);
    style.width = std::max<Wide>(style.width, random.pick(std::array{3, 6, 12, 30}));
    if (spread == Spread::multiples) style.salt = salt;
    if (largest || bounded || domain.size() <= 64 || spread == Spread::near_zero)
        return style.number(domain, random.next());
    // The spread applies below a limit of any magnitude.
    const Wide limit = 2 * magnitude(number_of_any_magnitude(
                               domain, recipe.scale == Recipe::Scale::small, random)) +
                       16;
    Domain modest = domain;
    modest.intersect(Interval{-limit, limit});
    return style.number(modest.empty() ? domain : modest, random.next());
}

}  // namespace ricochet::inputs
