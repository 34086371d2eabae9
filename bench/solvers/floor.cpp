#include "bench/solvers/floor.h"

#include <algorithm>
#include <cstdint>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bench/solvers/floor.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle): that is how it works
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ricochet::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

int count_in_vectors(const Board& board) {
    const hn::ScalableTag<std::uint8_t> bytes;
    const auto* at = reinterpret_cast<const std::uint8_t*>(board.cells().data());
    const auto* const end = at + board.cells().size();
    std::size_t count = 0;
    for (; static_cast<std::size_t>(end - at) >= hn::Lanes(bytes); at += hn::Lanes(bytes)) {
        count += hn::CountTrue(bytes, hn::Eq(hn::LoadU(bytes, at), hn::Set(bytes, obstacle_cell)));
    }
    return static_cast<int>(count + std::count(at, end, obstacle_cell));
}

const char* target_name() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace ricochet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ricochet {

HWY_EXPORT(count_in_vectors);
HWY_EXPORT(target_name);

int count_obstacles(const Board& board) {
    return HWY_DYNAMIC_DISPATCH(count_in_vectors)(board);
}

const char* simd_target() {
    return HWY_DYNAMIC_DISPATCH(target_name)();
}

}  // namespace ricochet
#endif
