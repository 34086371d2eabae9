#include "generator/values/shapes/traps.h"

#include <bit>
#include <numeric>

#include "generator/values/shapes/distribution.h"

namespace ricochet::inputs {
namespace {

using Overflow = TrapValues::Overflow;

Wide reversed_digits(Wide number) {
    Wide reversed = 0;
    for (; number > 0; number /= 10) reversed = reversed * 10 + number % 10;
    return reversed;
}

/// The ways in which so many numbers up to `highest` reach a limit.
std::vector<Overflow> overflows_within(Wide highest, Wide count) {
    using enum Overflow::Kind;
    std::vector<Overflow> ways;
    for (const int bits : {31, 32, 53, 63}) {
        const Wide limit = Wide{1} << bits;
        for (const Wide terms : {Wide{1}, Wide{2}, Wide{3}, count}) {
            if (limit / terms <= highest + 1) ways.push_back({sum, limit, terms});
        }
        if (square_root(limit) <= highest) {
            for (const Wide factor :
                 {square_root(limit), Wide{1} << (bits / 2), std::min(highest, limit / 2)})
                ways.push_back({product, limit, factor});
        }
        if (reversed_digits(limit / 10 * 10 + 1) <= highest) ways.push_back({reversal, limit});
    }
    return ways;
}

/// The middle item is the largest at each level of a quicksort that swaps in place.
std::vector<std::uint32_t> against_middle_pivot(std::vector<std::uint32_t> ranks) {
    for (std::size_t at = 2; at < ranks.size(); ++at) std::swap(ranks[at], ranks[at / 2]);
    return ranks;
}

/// Musser's sequence, in which the median of the first, middle and last item is the second lowest.
std::vector<std::uint32_t> against_median_of_three(std::vector<std::uint32_t> ranks) {
    const auto half = static_cast<std::uint32_t>(ranks.size() / 4 * 2);
    for (std::uint32_t at = 0; at < half; ++at) {
        ranks[at] = at % 2 == 0 ? at : half + at - 1;
        ranks[half + at] = 2 * at + 1;
    }
    return ranks;
}

/// libstdc++ hashes an integer to itself, and its tables have these numbers of buckets in turn.
/// The values are as many multiples of one of them as make a table grow to just that size.
std::optional<Wide> in_one_bucket(const Domain& domain, ItemPosition position) {
    constexpr std::array<Wide, 16> buckets{13,    29,     59,     127,   257,   541,
                                           1109,  2357,   5087,   10273, 20753, 42043,
                                           85229, 172933, 351061, 712697};
    const Wide first = domain.nearest(0);
    for (std::size_t at = buckets.size() - 1; at > 0; --at) {
        const Wide keys = std::min(
            {(domain.high() - first) / buckets[at] + 1, buckets[at], Wide{position.count}});
        if (keys > buckets[at - 1]) return first + position.index % keys * buckets[at];
    }
    return std::nullopt;
}

/// Neighbouring strings and arguments are each other's complements.
Wide thue_morse(const Site& site, const Domain& domain) {
    const int level = site.level();
    const std::size_t parity = std::popcount(site.indexes[level - 1]) + site.parameter() +
                               (level > 1 ? site.indexes[level - 2] : 0);
    const Interval ranks = simplest_ranks(domain, site.slot->is_text(), 2);
    return domain.at(parity % 2 == 0 ? ranks.low : ranks.high);
}

}  // namespace

std::optional<Wide> TrapValues::integer(const Site& site, const Domain& domain,
                                        ItemPosition position) {
    std::optional<Wide> value;
    if (trap_ == Trap::overflow) value = near_overflow(site, domain, position);
    if (trap_ == Trap::moduli) value = near_modulus(domain);
    if (value && domain.low() < 0 && salt_ / 256 % 3 == 0) value = -*value;
    if (site.level() > 0) {
        if (trap_ == Trap::anti_hash) value = in_one_bucket(domain, position);
        if (trap_ == Trap::thue_morse) value = thue_morse(site, domain);
        if (trap_ == Trap::permutation || trap_ == Trap::consecutive ||
            trap_ == Trap::anti_quicksort) {
            value = in_order(site, domain, position);
        }
    }
    return value ? std::optional(domain.nearest(*value)) : std::nullopt;
}

std::optional<Wide> TrapValues::character(const Site& site, const Domain& domain) const {
    if (site.level() == 0) return std::nullopt;
    if (trap_ == Trap::thue_morse) return thue_morse(site, domain);
    if (trap_ != Trap::consecutive || domain.high() >= 0x80) return std::nullopt;
    const std::size_t start = site.level() > 1 ? site.indexes[site.level() - 2] : 0;
    const Wide rank = (start + site.indexes[site.level() - 1]) % domain.size();
    return domain.at(variant_ % 2 == 0 ? rank : domain.size() - 1 - rank);
}

Wide TrapValues::length(const Domain& domain, Wide drawn) const {
    if (trap_ != Trap::thue_morse) return drawn;
    const Wide whole_blocks = std::bit_floor(static_cast<std::uint64_t>(drawn));
    return domain.contains(whole_blocks) ? whole_blocks : drawn;
}

std::optional<Wide> TrapValues::near_overflow(const Site& site, const Domain& domain,
                                              ItemPosition position) {
    const auto [entry, is_new] = overflows_.try_emplace(site.slot);
    std::optional<Overflow>& chosen = entry->second;
    if (is_new) {
        const std::vector<Overflow> ways = overflows_within(domain.high(), position.count);
        if (!ways.empty()) chosen = ways[Random::scaled(salt_, ways.size() - 1)];
    }
    if (!chosen) return std::nullopt;
    const auto [kind, limit, operand] = *chosen;
    const Wide turn = position.index + site.parameter();
    const int offset = random_.pick(std::array{-1, 0, 0, 1});
    if (kind == Overflow::Kind::product)
        return (turn % 2 == 0 ? operand : limit / operand) + offset;
    if (kind == Overflow::Kind::sum) {
        // So many neighbours add up to the limit, and one of them moves the sum by one at most.
        const Wide term = turn % operand;
        return limit / operand + (term < limit % operand ? 1 : 0) + (term == 0 ? offset : 0);
    }
    const Wide tens = limit / 10 + random_.between(-1, 1);
    const Wide any = reversed_digits(tens * 10 + random_.between(1, 9));
    return any <= domain.high() ? any : reversed_digits(tens * 10 + 1);
}

std::optional<Wide> TrapValues::near_modulus(const Domain& domain) {
    constexpr std::array<Wide, 11> moduli{10'000,        10'007,        65'536,       1'000'000,
                                          1'000'003,     1'234'567,     16'777'216,   998'244'353,
                                          1'000'000'000, 1'000'000'007, 1'000'000'009};
    const auto count = std::ranges::upper_bound(moduli, domain.high()) - moduli.begin();
    if (count == 0) return std::nullopt;
    const Wide modulus = moduli[Random::scaled(salt_, count - 1)];
    // With a 1 beside it, a number just below a multiple adds up to one.
    if (random_.one_in(5)) return 1;
    const Wide most = domain.high() / modulus;
    const Wide times = random_.one_in(2) ? 1 : 1 + rank_for(random_.next(), most);
    return times * modulus + random_.pick(std::array{-1, 0, 0, 1});
}

Wide TrapValues::in_order(const Site& site, const Domain& domain, ItemPosition position) {
    std::vector<std::uint32_t>& ranks = orders_[site.parameter()];
    if (ranks.size() < position.count) {
        ranks.resize(position.count);
        std::iota(ranks.begin(), ranks.end(), 0);
        if (trap_ == Trap::permutation) shuffle(ranks, random_);
        if (trap_ == Trap::consecutive && variant_ % 2 == 1) std::ranges::reverse(ranks);
        if (trap_ == Trap::anti_quicksort)
            ranks = (variant_ % 2 == 0 ? against_middle_pivot : against_median_of_three)(ranks);
    }
    const Wide count = std::ssize(ranks);
    const Wide used = std::min(count, domain.size());
    const std::array<Wide, 4> starts{1, domain.low(), -count / 2, domain.high()};
    const Wide start = trap_ == Trap::consecutive ? starts[salt_ % starts.size()] : 1;
    const Wide first = std::min(domain.rank(start), domain.size() - used);
    return domain.at(first + ranks[position.index] * used / count);
}

}  // namespace ricochet::inputs
