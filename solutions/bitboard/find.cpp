#include "solutions/bitboard/find.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solutions/bitboard/find.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle): that is how it works
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ricochet::bitboard::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

Position find_cell(const Board& board, char cell) {
    const hn::ScalableTag<std::uint8_t> bytes;
    const std::size_t lanes = hn::Lanes(bytes);
    const std::size_t block = 4 * lanes;
    if (board.cells().size() < block) return board.find(cell);

    const auto* const first = reinterpret_cast<const std::uint8_t*>(board.cells().data());
    const auto* const last_block = first + board.cells().size() - block;
    const auto matches = [&](const std::uint8_t* from) HWY_ATTR {
        return hn::Eq(hn::LoadU(bytes, from), hn::Set(bytes, cell));
    };
    const auto holds_cell = [&](const std::uint8_t* from) HWY_ATTR {
        return !hn::AllFalse(bytes,
                             hn::Or(hn::Or(matches(from), matches(from + lanes)),
                                    hn::Or(matches(from + 2 * lanes), matches(from + 3 * lanes))));
    };

    const std::uint8_t* at = first;
    if (!holds_cell(at)) {
        at += block - reinterpret_cast<std::uintptr_t>(at) % lanes;  // aligned loads are faster
        while (at < last_block && !holds_cell(at)) at += block;
        at = std::min(at, last_block);
    }
    // There is exactly one such cell, so a sum picks its vector without a branch.
    std::size_t vector = 0;
    for (std::size_t i = 1; i < 4; ++i) vector += i * !hn::AllFalse(bytes, matches(at + i * lanes));
    at += vector * lanes;
    const auto index = static_cast<int>(at - first + hn::FindKnownFirstTrue(bytes, matches(at)));
    return {index / board.columns(), index % board.columns()};
}

}  // namespace
}  // namespace ricochet::bitboard::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ricochet::bitboard {

HWY_EXPORT(find_cell);

Position find(const Board& board, char cell) {
    return HWY_DYNAMIC_DISPATCH(find_cell)(board, cell);
}

}  // namespace ricochet::bitboard
#endif
