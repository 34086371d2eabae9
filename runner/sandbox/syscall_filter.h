#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <vector>

namespace ricochet {

/// Stands in the filter for the id of the process that will load it, which is not yet known.
inline constexpr std::uint32_t own_pid_placeholder = 0x7E57'1D1D;

/// A seccomp program that allows what compilers and runtimes need, and fails every other call.
const std::vector<sock_filter>& syscall_filter(bool allow_processes);

}  // namespace ricochet
