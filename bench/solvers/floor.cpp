#include "bench/solvers/floor.h"

#include <cstdint>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bench/solvers/floor.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle): that is how it works
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ricochet::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

int scan(const Board& board) {
    const hn::ScalableTag<std::uint8_t> bytes;
    const std::size_t lanes = hn::Lanes(bytes);
    const auto* const first = reinterpret_cast<const std::uint8_t*>(board.cells().data());
    const auto* const last = first + board.cells().size() - lanes;
    // `R` is the greatest of the four characters. The two ends overlap the aligned loads between
    // them.
    auto greatest = hn::Max(hn::LoadU(bytes, first), hn::LoadU(bytes, last));
    const auto* at = first + lanes - reinterpret_cast<std::uintptr_t>(first) % lanes;
    HWY_UNROLL(4)
    for (; at < last; at += lanes) greatest = hn::Max(greatest, hn::Load(bytes, at));
    return hn::AllFalse(bytes, hn::Eq(greatest, hn::Set(bytes, start_cell))) ? 0 : 1;
}

const char* target_name() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace
}  // namespace ricochet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ricochet {

HWY_EXPORT(scan);
HWY_EXPORT(target_name);

int holds_start(const Board& board) {
    return HWY_DYNAMIC_DISPATCH(scan)(board);
}

const char* simd_target() {
    return HWY_DYNAMIC_DISPATCH(target_name)();
}

}  // namespace ricochet
#endif
