#pragma once

#include <cstdint>

#include "generator/random.h"
#include "generator/values/builder/partial_input.h"
#include "generator/values/shapes/shape.h"

namespace ricochet::inputs {

/// The same for the same pair, and unrelated otherwise.
inline std::uint64_t mixed(std::uint64_t salt, std::uint64_t number) {
    return Random(salt, number).next();
}

/// One of `count` ranks. Higher keys give higher ones.
inline Wide rank_for(std::uint64_t key, Wide count) {
    return Random::scaled(key, static_cast<std::uint64_t>(std::min<Wide>(count - 1, UINT64_MAX)));
}

void shuffle(auto& items, Random& random) {
    for (std::size_t at = items.size(); at > 1; --at)
        std::swap(items[at - 1], items[random.up_to(at - 1)]);
}

/// The value from which the simplest ones start: the nearest to 0, or for characters 'a' if that
/// is allowed, and else the first that can be seen.
Wide simplest_value(const Domain& domain, bool text);

/// The `width` simplest values, or all if there are fewer, as ranks.
Interval simplest_ranks(const Domain& domain, bool text, Wide width);

/// How the items of one array or column are drawn. An item's position gives it a key, by the
/// arrangement, and the key gives its value, by the spread. Equal keys give equal values.
struct Distribution {
    /// `items` is about how many there will be.
    Distribution(Arrangement arranged, Spread spread_wanted, Wide items, Random& random);

    std::uint64_t key(std::size_t position, std::size_t count, Random& random);
    Wide number(const Domain& domain, std::uint64_t key) const;
    /// Strings of all arguments use the same few letters of a class if they have one `alphabet`.
    Wide character(const Domain& domain, std::uint64_t key, std::uint64_t alphabet) const;
    bool is_outlier(std::size_t position, std::size_t count) const;
    /// The position of an earlier item that this one should equal, or `position`.
    std::size_t repeated(std::size_t position, std::size_t count, Random& random) const;

    Arrangement arrangement;
    Spread spread;
    std::uint64_t salt;
    Wide width;   ///< how many values a narrow spread uses
    int letters;  ///< the same for characters
    std::size_t
        period;  ///< of a repeating arrangement; also the length of runs, and few values' count
    int noise;   ///< one item in so many ignores the arrangement; 0 for none
    int skew;    ///< how much more likely low keys are
    std::uint64_t run_key;
};

/// Each number of bits is equally likely, or with `seldom_high` the highest ones are rare.
Wide number_of_any_magnitude(const Domain& domain, bool seldom_high, Random& random);

/// The reals of a domain that are whole or have few decimals. The salt says how many.
Domain coarse_reals(const Domain& domain, std::uint64_t salt);

/// A number that another argument holds, or with `sums` also a length or a sum of its items.
std::optional<Wide> shared_number(const PartialInput& partial, int parameter, bool sums,
                                  Random& random);

/// An argument that is one number, for an input of about so many items. Solutions may take that
/// many steps, so a small request seldom gives a high one.
Wide draw_scalar(const PartialInput& partial, int parameter, const Domain& allowed,
                 const DrawRequest& request, Wide items, std::uint64_t salt, Random& random);

/// A string that this argument or another one already has, or no part.
Node earlier_text(const PartialInput& partial, int parameter, Random& random);

/// The text after one edit, such as a prefix or a rotation of it. A character that is to be drawn
/// anew is negative.
FlatValue similar_text(Node text, Random& random);

}  // namespace ricochet::inputs
