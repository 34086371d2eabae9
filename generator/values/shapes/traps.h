#pragma once

#include <map>
#include <optional>
#include <vector>

#include "generator/random.h"
#include "generator/values/shapes/shape.h"

namespace ricochet::inputs {

/// Where a value is among those of its array or column.
struct ItemPosition {
    std::size_t index = 0;
    std::size_t count = 1;
};

/// The values of one input whose shape has a trap.
class TrapValues {
public:
    /// `variant` chooses among the trap's constructions, and `salt` decides the rest.
    TrapValues(Trap trap, std::uint64_t variant, std::uint64_t salt)
        : trap_(trap), variant_(variant), salt_(salt), random_(salt, variant) {}

    /// Nothing where the trap has no use for an integer, or its domain no room for the trap.
    std::optional<Wide> integer(const Site& site, const Domain& domain, ItemPosition position);
    std::optional<Wide> character(const Site& site, const Domain& domain) const;
    /// The length that the trap needs in place of the one that was drawn.
    Wide length(const Domain& domain, Wide drawn) const;

    /// How some numbers come to a limit of an integer type.
    struct Overflow {
        enum class Kind : std::uint8_t { sum, product, reversal };

        Kind kind = Kind::sum;
        Wide limit = 0;
        Wide operand = 1;  ///< the number of terms, or one of two factors
    };

private:
    std::optional<Wide> near_overflow(const Site& site, const Domain& domain,
                                      ItemPosition position);
    std::optional<Wide> near_modulus(const Domain& domain);
    Wide in_order(const Site& site, const Domain& domain, ItemPosition position);

    Trap trap_;
    std::uint64_t variant_;
    std::uint64_t salt_;
    Random random_;
    std::map<const Slot*, std::optional<Overflow>> overflows_;
    std::map<int, std::vector<std::uint32_t>> orders_;  ///< the ranks of each parameter's items
};

}  // namespace ricochet::inputs
