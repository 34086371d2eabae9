#include <algorithm>
#include <array>
#include <cmath>

#include "generator/values/edits/edits.h"
#include "generator/values/edits/steps.h"

namespace ricochet::inputs {
namespace {

/// What "abc" becomes at twice its length.
enum class Repetition : std::uint8_t {
    stretch,      ///< aabbcc
    tile,         ///< abcabc
    extend,       ///< abcdef: each tile of numbers goes on where the one before ended
    pad,          ///< abbbbc
    interpolate,  ///< a stretch with numbers in between
    mirror,       ///< abccba
    nest,         ///< each half is tiled from its own end, so "abba" becomes "ababbaba"
};
constexpr std::uint64_t repetitions = 7;

/// What becomes of a number beside an array.
enum class ScalarChange : std::uint8_t {
    scaled,  ///< it may count the items, as k does in "the k largest"
    kept,
    lowest,  ///< it may be a step or a capacity, of which less makes more work
};
constexpr std::uint64_t scalar_changes = 3;

using LevelFactors = std::array<double, most_levels>;

/// The sides of a grid change alike. Otherwise the outer array changes as far as it may.
LevelFactors share_among_levels(const InputPlan& plan, int parameter, const FlatValue& value,
                                double factor) {
    LevelFactors factors;
    factors.fill(1);
    const auto slot_at = [&](int level) -> const Slot& {
        return *plan.site_of(parameter, {&value, level, 0}).slot;
    };
    const auto give = [&](int level, double wanted) {
        const Interval allowed = plan.range_at(slot_at(level), plan.assumed_ranges);
        const auto longest = static_cast<double>(longest_at(value, level));
        const double before = factors[level];
        factors[level] =
            std::min(std::max(before * wanted, static_cast<double>(allowed.low) / longest),
                     static_cast<double>(allowed.high) / longest);
        factor /= factors[level] / before;
    };
    int levels = 0;
    while (levels < value.depth() && value.count(levels + 1) > 0) ++levels;
    for (int level = levels - 1; level > 0; --level) {
        const Slot& slot = slot_at(level);
        if (slot.lengths != Slot::Lengths::free) give(level, std::pow(factor, 1.0 / (level + 1)));
    }
    for (int level = 0; level < levels; ++level) give(level, factor);
    return factors;
}

std::int64_t saturated(double number) {
    return static_cast<std::int64_t>(std::round(std::clamp(number, -9e18, 9e18)));
}

/// Copies one array argument at another size.
class Resizer {
public:
    Resizer(const InputPlan& plan, int parameter, const FlatValue& value, double factor,
            Repetition repetition, Random& random)
        : value_(value),
          copy_(value.depth()),
          factors_(share_among_levels(plan, parameter, value, factor)),
          repetition_(repetition),
          numbers_(plan.holds_numbers(parameter)),
          texts_(plan.signature.parameters[parameter].type == Type{Scalar::string, 1} &&
                 !plan.is_grid(parameter)),
          edges_(plan.root(parameter).edges != Slot::Edges::no),
          pivot_(random.pick(std::array{0.0, 0.5, 1.0, random.below(100) / 100.0})),
          period_(random.between(1, 2)) {}

    FlatValue resized() && {
        copy(value_.root());
        if (repetition_ == Repetition::extend && texts_)
            return counted_on(copy_, value_.root().size());
        if (repetition_ == Repetition::extend && numbers_) shift_tiles();
        return std::move(copy_);
    }

private:
    /// Which of `from` items goes to the place `at` of `to` places.
    std::size_t source_of(std::size_t at, std::size_t from, std::size_t to) const {
        if (repetition_ == Repetition::tile || repetition_ == Repetition::extend) return at % from;
        if (repetition_ == Repetition::mirror) {
            const std::size_t turned = (to < from ? at + from : at) % (2 * from);
            return std::min(turned, 2 * from - 1 - turned);
        }
        if (repetition_ == Repetition::nest) {
            const std::size_t half = (from + 1) / 2;
            return 2 * at < to ? at % half : from - 1 - (to - 1 - at) % half;
        }
        if (repetition_ != Repetition::pad) return at * from / to;
        const auto head =
            static_cast<std::size_t>(pivot_ * static_cast<double>(std::min(from, to) - 1));
        if (at < head) return at;
        if (at + from >= head + to) return at + from - to;
        return head + (at - head) % std::min(period_, from - head);
    }

    void copy(Node array) {  // NOLINT(misc-no-recursion): arrays nest
        copy_.open(array.level);
        const std::size_t from = array.size();
        if (from == 0) return;
        const auto to = static_cast<std::size_t>(
            std::max(1.0, std::round(static_cast<double>(from) * factors_[array.level])));
        for (std::size_t at = 0; at < to; ++at) {
            const std::size_t source = to == from ? at : source_of(at, from, to);
            const Node item = array[source];
            if (!item.is_leaf()) {
                copy(item);
            } else if (numbers_ && repetition_ == Repetition::interpolate && source + 1 < from) {
                const double first = item.number();
                const double part = static_cast<double>(at * from % to) / to;
                copy_.leaves.push_back(
                    saturated(first + part * (array[source + 1].number() - first)));
            } else {
                copy_.leaves.push_back(item.number());
            }
        }
    }

    /// Of an edge only the ends are shifted, and tiles share a vertex, so a path stays a path.
    Leaves shifted_part(Node item) const {
        const Leaves leaves = item.leaves();
        return edges_ ? leaves.first(std::min<std::size_t>(leaves.size(), 2)) : leaves;
    }

    void shift_tiles() {
        if (value_.leaves.empty()) return;
        const Node original = value_.root();
        double low = HUGE_VAL;
        double high = -HUGE_VAL;
        for (std::size_t at = 0; at < original.size(); ++at) {
            for (const double leaf : shifted_part(original[at])) {
                low = std::min(low, leaf);
                high = std::max(high, leaf);
            }
        }
        const double step = high - low + (edges_ ? 0 : 1);
        const bool falling = value_.leaves.front() > value_.leaves.back();
        const Node array = copy_.root();
        const std::size_t last_tile = (array.size() - 1) / original.size();
        for (std::size_t at = 0; at < array.size(); ++at) {
            const std::size_t tile = at / original.size();
            const double shift = step * (falling ? last_tile - tile : tile);
            for (const std::int64_t& leaf : shifted_part(array[at]))
                copy_.leaves[&leaf - copy_.leaves.data()] = saturated(leaf + shift);
        }
    }

    const FlatValue& value_;
    FlatValue copy_;
    LevelFactors factors_;
    Repetition repetition_;
    bool numbers_;
    bool texts_;
    bool edges_;
    double pivot_;        ///< where padding goes in, from 0 at the start to 1 at the end
    std::size_t period_;  ///< how many items the padding repeats
};

}  // namespace

std::optional<Arguments> resize(const Sampler& sampler, const Arguments& arguments, double factor,
                                std::uint64_t way) {
    const InputPlan& plan = sampler.plans.front();
    if (!plan.feasible) return std::nullopt;
    Random random(way, 0);
    const FlatArguments input = flatten(arguments, plan.signature);
    const bool only_numbers = sampler.sizes.most == sampler.sizes.least;
    const auto change = static_cast<ScalarChange>(way / repetitions % scalar_changes);
    std::int64_t largest = 0;
    for (const FlatValue& value : input) {
        if (value.depth() == 0) largest = std::max(largest, value.leaves.front());
    }

    EditedInput edited{FlatArguments(input.size())};
    std::size_t most_leaves = 0;
    for (int parameter = 0; parameter < std::ssize(input); ++parameter) {
        FlatValue& value = edited.values[parameter];
        if (input[parameter].depth() > 0) {
            value = Resizer(plan, parameter, input[parameter], factor,
                            static_cast<Repetition>(way % repetitions), random)
                        .resized();
            if (value.leaves.size() > most_leaves) edited.edited_parameter = parameter;
            most_leaves = std::max(most_leaves, value.leaves.size());
            continue;
        }
        value = input[parameter];
        if (plan.holds_numbers(parameter)) {
            std::int64_t& number = value.leaves.front();
            const bool counts_vertices =
                plan.variables[plan.root(parameter).variables[0]].vertices_of != none;
            const bool scales = only_numbers ? way % 2 == 0 || number == largest
                                             : change == ScalarChange::scaled || counts_vertices;
            if (scales) {
                number = saturated(static_cast<double>(number) * factor);
            } else if (!only_numbers && change == ScalarChange::lowest) {
                number = 0;
            }
        }
    }
    const std::optional<FlatArguments> repaired =
        sampler.repair(edited, {.shape = find_shape("random"), .index = random.next()});
    return repaired ? sampler.if_valid(*repaired) : std::nullopt;
}

}  // namespace ricochet::inputs
