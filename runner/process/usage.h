#pragma once

#include <sys/types.h>

#include <cstdint>

#include "runner/process/limits.h"

namespace ricochet {

/// What a process and its descendants have used, as /proc tells it.
struct Usage {
    Seconds cpu{};
    std::uint64_t peak_memory = 0;
    std::uint64_t reserved_memory = 0;
    int threads = 0;
    bool runnable = false;  ///< some thread runs, or waits for a processor or the disk
};

/// The processor time of one process's threads, to the nanosecond; 0 once it has been reaped.
Seconds cpu_time_of(pid_t process);

Usage usage_of(pid_t process);

/// The high-water mark of one process's resident memory; 0 once it has ended.
std::uint64_t peak_memory_of(pid_t process);

}  // namespace ricochet
