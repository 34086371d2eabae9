#pragma once

#include <chrono>
#include <cstdint>
#include <limits>

namespace ricochet {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline constexpr std::uint64_t mebibyte = 1 << 20;

/// What one case, or one run of a compiler, may use.
struct Limits {
    Seconds time{10};  ///< on a processor or asleep, but not waiting for a processor
    std::uint64_t memory = 1024 * mebibyte;
    std::uint64_t output = 64 * mebibyte;
    /// Memory allocated but perhaps never touched, which `memory` does not count.
    std::uint64_t reserved = std::numeric_limits<std::uint64_t>::max();
};

/// How a run ended. Whether that is good is for the checker to say.
enum class Ending : std::uint8_t {
    returned,
    crashed,
    unfit,  ///< the source does not compile, or lacks the function
    time_limit,
    memory_limit,
    output_limit,
};

constexpr bool is_limit(Ending ending) {
    return ending >= Ending::time_limit;
}

}  // namespace ricochet
