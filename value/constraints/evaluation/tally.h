#pragma once

#include <cstdint>
#include <vector>

#include "value/constraints/evaluation/operand.h"

namespace ricochet {

/// How often each operand was added. The table is flat, as it may hold a million of them.
class OperandTally {
public:
    /// Up to this many items, searching them all is quicker than a tally.
    static constexpr std::size_t worthwhile_size = 16;

    /// Returns the operand's number: 0 for the first different one, then 1, and so on.
    std::uint32_t add(const Operand& operand);
    std::size_t count(const Operand& operand) const;
    /// How many different operands were added.
    std::size_t size() const { return keys_.size(); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = 0;
        std::uint32_t count = 0;  ///< 0 in a free slot
    };

    std::size_t find(const Operand& operand, std::uint32_t hash) const;
    void grow();

    std::vector<Operand> keys_;
    std::vector<Slot> slots_;  ///< none or a power of two, and at most half are taken
};

}  // namespace ricochet
