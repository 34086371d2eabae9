#pragma once

#include <cstdint>
#include <string_view>

#include "base/message.h"
#include "runner/process/limits.h"

// What the machine allows. A limit that `ulimit` or a container sets must never become a verdict,
// so each function here throws a HarnessError that names the limit and the remedy.

namespace ricochet {

/// Throws unless compilers can run, and a case can use all that `limits` promises it.
void require_machine_allows(const Limits& limits);

/// Throws unless a process may have a stack this large, which `user` needs.
void require_stack(std::uint64_t bytes, const Message& user);

/// Throws unless a process may reserve this much address space, which `user` needs.
void require_address_space(std::uint64_t bytes, const Message& user);

/// Throws unless programs in `folder` can be executed.
void require_executable_folder(const fs::path& folder);

/// Throws if the output of a compiler or a driver that failed says that it ran out of
/// processes, memory, open files or disk space.
void throw_if_tool_lacked_resources(std::string_view output);

/// The same for a submission that failed. It can run out by its own fault, so this throws only if
/// the machine allows less than the judge would have.
void throw_if_submission_lacked_resources(std::string_view output);

/// Turns transparent huge pages off for all processes that start from now on. With them, one byte
/// of a large array that is hardly used counts as 2 MiB.
void count_memory_in_small_pages();

}  // namespace ricochet
