// Numbers in the spreads that shapes name, and edges in their layouts.
#pragma once

#include <bit>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>

#include "generator/random.h"
#include "shapes.hpp"
#include "sites.hpp"

namespace backwards {

using ricochet::Random;

/// The numbers from `low` to `high`, which may be all that 64 bits hold.
struct Range {
    Number low = 0;
    Number high = 0;

    std::uint64_t width() const { return static_cast<std::uint64_t>(high) - low; }
    Number at(std::uint64_t offset) const {
        return static_cast<Number>(low + std::min(offset, width()));
    }
    Number clamped(Number number) const { return std::clamp(number, low, high); }
    Number pick(Random& random) const { return at(random.up_to(width())); }

    /// The part that is at most `reach` from `centre`, which lies within.
    Range around(Number centre, std::uint64_t reach) const {
        return {static_cast<Number>(centre - std::min(reach, Range{low, centre}.width())),
                Range{centre, high}.at(reach)};
    }
    Range near_zero(std::uint64_t reach) const { return around(clamped(0), reach); }
};

/// A value's place in its run.
struct Turn {
    Number index = 0;
    Number count = 1;
};

/// A number of the part of the range that this turn has, when each has an equal one.
inline Number in_own_part(Range range, Turn turn, Random& random) {
    const std::uint64_t count = std::max(turn.count, turn.index + 1);
    if (range.width() < count) return range.at(turn.index * (range.width() + 1) / count);
    const std::uint64_t part = (range.width() - (count - 1)) / count + 1;
    return range.at(turn.index * part + random.up_to(part - 1));
}

/// Chooses the values of one site within a trial.
class Spread {
public:
    /// `reach` is how far from zero a tiny value may be.
    Spread(Values values, std::uint64_t reach, Random random)
        : values_(values), reach_(reach), random_(random), seed_(random_.next()) {}

    Random& random() { return random_; }

    Number next(Range range, Turn turn) {
        switch (values_) {
            case Values::tiny:
                return range.near_zero(reach_).pick(random_);
            case Values::highest:
                return range.high;
            case Values::lowest:
                return range.low;
            case Values::mostly_lowest:
                return random_.one_in(6) ? range.pick(random_) : range.low;
            case Values::mostly_highest:
                return random_.one_in(6) ? range.pick(random_) : range.high;
            case Values::boundary: {
                const Number centre =
                    random_.pick(std::array{range.low, range.high, range.clamped(0)});
                return range.around(centre, random_.below(3)).pick(random_);
            }
            case Values::magnitudes: {
                const int bits =
                    random_.between(0, static_cast<int>(std::bit_width(range.width())));
                return range.near_zero(bits == 64 ? range.width() : (1ULL << bits)).pick(random_);
            }
            case Values::few:
            case Values::equal: {
                Random repeated(seed_, values_ == Values::few ? random_.below(3) : 0);
                return range.pick(repeated);
            }
            case Values::ascending:
            case Values::descending:
                return in_order(range, turn, values_ == Values::descending);
            default:
                return range.pick(random_);
        }
    }

    Number in_order(Range range, Turn turn, bool is_descending) {
        if (turn.count == 1) return range.pick(random_);
        if (is_descending) turn.index = std::max<Number>(turn.count - 1 - turn.index, 0);
        return in_own_part(wide_enough(range, turn), turn, random_);
    }

    Number distinct(Range range, Turn turn) {
        if (values_ == Values::ascending || values_ == Values::descending) return next(range, turn);
        if (turn.index == 0) moved_.clear();
        // This is a shuffle that keeps only the places which it has changed.
        range = wide_enough(range, turn);
        const auto held = [&](std::uint64_t place) {
            const auto found = moved_.find(place);
            return found == moved_.end() ? place : found->second;
        };
        const std::uint64_t first = std::min<std::uint64_t>(turn.index, range.width());
        const std::uint64_t place = first + random_.up_to(range.width() - first);
        const std::uint64_t drawn = held(place);
        moved_[place] = held(first);
        return range.at(drawn);
    }

    /// A number that has not yet come after `other` in this run.
    Number beside(Number other, Range range, Turn turn) {
        constexpr int most_tries = 1000;
        if (turn.index == 0) edges_.clear();
        Number number = range.pick(random_);
        for (int tries = 0;
             !edges_.insert(Random(other, number).next()).second && tries < most_tries; ++tries)
            number = number == range.high ? range.low : number + 1;
        return number;
    }

    /// The lower vertex comes first. With `is_simple`, no edge of a run comes twice.
    std::pair<Number, Number> edge(Edges layout, Range vertices, Turn turn, bool is_simple) {
        constexpr int most_tries = 3000;
        if (turn.index == 0) edges_.clear();
        std::pair<Number, Number> edge = planned_edge(layout, vertices, turn.index);
        const auto is_new = [&] {
            const std::uint64_t key = Random(edge.first, edge.second).next();
            return edge.first != edge.second && edges_.insert(key).second;
        };
        const double room =
            static_cast<double>(vertices.width()) * static_cast<double>(vertices.width() + 1) / 2;
        if (static_cast<double>(turn.index) >= room) return edge;
        for (int tries = 0; is_simple && !is_new() && tries < most_tries; ++tries)
            edge = planned_edge(Edges::random, vertices, 0);
        return edge;
    }

private:
    /// The part of the range that the shape asks for, with room for a whole run.
    Range wide_enough(Range range, Turn turn) const {
        const std::uint64_t room = turn.count - 1;
        if (values_ == Values::highest) return range.around(range.high, room);
        if (values_ == Values::lowest) return range.around(range.low, room);
        return values_ == Values::tiny ? range.near_zero(room + reach_) : range;
    }

    std::pair<Number, Number> planned_edge(Edges layout, Range vertices, std::uint64_t index) {
        if (layout == Edges::widest) return {vertices.low, vertices.high};
        if (layout == Edges::random || index >= vertices.width()) {
            const Number one = vertices.pick(random_);
            const Number other = vertices.pick(random_);
            return std::minmax(one, other);
        }
        const std::uint64_t parent = layout == Edges::chain  ? index
                                     : layout == Edges::star ? 0
                                                             : random_.up_to(index);
        return {vertices.at(parent), vertices.at(index + 1)};
    }

    Values values_;
    std::uint64_t reach_;
    Random random_;
    std::uint64_t seed_;
    std::unordered_map<std::uint64_t, std::uint64_t> moved_;
    std::unordered_set<std::uint64_t> edges_;
};

}  // namespace backwards
