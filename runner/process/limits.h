#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "base/clock.h"
#include "base/files.h"

namespace ricochet {

/// What one case, or one run of a compiler, may use.
struct Limits {
    Seconds time{10};  ///< on a processor or asleep, but not waiting for a processor
    std::uint64_t memory = 1024 * mebibyte;
    std::uint64_t output = 64 * mebibyte;
    /// Threads cost the kernel memory and process ids, which no other limit counts.
    int threads = 2048;
    /// Memory allocated but perhaps never touched, which `memory` does not count.
    std::uint64_t reserved = std::numeric_limits<std::uint64_t>::max();

    /// The part of `memory` that is meant for a runtime's own code and data. Where there is one,
    /// a garbage collector is told to keep within the rest.
    std::uint64_t runtime_memory = 0;
    /// Whether only `memory` limits the stack, as on most judges of programs.
    bool has_deep_stack = false;

    std::uint64_t heap() const { return memory - runtime_memory; }
    /// Deep enough for a million calls, yet small enough to overflow within the memory limit.
    std::uint64_t stack() const {
        if (has_deep_stack) return std::clamp(heap() / 4 * 3, 8 * mebibyte, 768 * mebibyte);
        return std::clamp(memory / 4, 8 * mebibyte, 128 * mebibyte);
    }
};

inline constexpr Limits compiler_limits{.time = Seconds(60), .memory = 2048 * mebibyte};

/// Room for a precompiled header of the whole C++ library.
inline constexpr std::uint64_t largest_built_file = 256 * mebibyte;

/// Instrumented frames are larger, which must not pass for endless recursion.
inline constexpr std::uint64_t sanitized_stack_factor = 4;

/// How a run ended. Whether that is good is for the checker to say.
enum class Ending : std::uint8_t {
    returned,
    crashed,
    no_entry_point,  ///< the source does not compile, or lacks the function
    time_limit,
    memory_limit,
    output_limit,
};

constexpr bool is_limit(Ending ending) {
    return ending >= Ending::time_limit;
}

}  // namespace ricochet
