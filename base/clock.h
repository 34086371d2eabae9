#pragma once

#include <chrono>

namespace ricochet {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline constexpr Clock::time_point never = Clock::time_point::max();

inline Clock::time_point after(Seconds time) {
    return Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
}

}  // namespace ricochet
