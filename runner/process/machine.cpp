#include "runner/process/machine.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <sys/prctl.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>

#include "base/errors.h"
#include "base/messages/common.h"
#include "base/messages/machine.h"
#include "base/text.h"

namespace ricochet {
namespace {

/// A JVM starts about twenty threads, and a compiler may run beside it.
constexpr std::uint64_t least_spare_processes = 48;
constexpr std::uint64_t least_open_files = 128;
constexpr std::uint64_t ample_open_files = 4096;
/// For the code and the other threads of a process, beside the memory that a case is promised.
constexpr std::uint64_t runtime_address_space = 512 * mebibyte;

/// A limit as the shell's `ulimit` names and counts it.
struct Ulimit {
    decltype(RLIMIT_AS) resource;
    char option;
    Message (*subject)();
    std::uint64_t unit = 1;
    bool hard = false;  ///< whether only the hard limit matters, as children raise the soft one

    std::uint64_t value() const {
        rlimit limit{};
        getrlimit(resource, &limit);
        return hard ? limit.rlim_max : limit.rlim_cur;
    }

    void require(std::uint64_t needed, const Message& user) const {
        if (value() >= needed) return;
        throw HarnessError(msg::ulimit_too_low(subject(), std::string(hard ? "H" : "") + option,
                                               value() / unit, user, (needed + unit - 1) / unit));
    }
};

constexpr Ulimit stack_ulimit{RLIMIT_STACK, 's', msg::limited_stack, 1024, true};
constexpr Ulimit file_size_ulimit{RLIMIT_FSIZE, 'f', msg::limited_file_size, 1024, true};
constexpr Ulimit address_space_ulimit{RLIMIT_AS, 'v', msg::limited_address_space, 1024};
constexpr Ulimit data_ulimit{RLIMIT_DATA, 'd', msg::limited_data, 1024};
constexpr Ulimit open_files_ulimit{RLIMIT_NOFILE, 'n', msg::limited_open_files};
constexpr Ulimit processor_time_ulimit{RLIMIT_CPU, 't', msg::limited_processor_time};
constexpr Ulimit processes_ulimit{RLIMIT_NPROC, 'u', msg::limited_processes};

std::uint64_t threads_of_this_user() {
    std::uint64_t threads = 0;
    std::error_code gone;
    for (fs::directory_iterator process("/proc", gone); process != fs::directory_iterator();
         process.increment(gone)) {
        if (!parse_number<int>(process->path().filename().string())) continue;
        struct stat tasks{};
        // The folder has a link for each thread, and two more.
        if (stat((process->path() / "task").c_str(), &tasks) == 0 && tasks.st_uid == getuid()) {
            threads += tasks.st_nlink - 2;
        }
    }
    return threads;
}

/// How many more processes and threads may start.
std::uint64_t spare_processes() {
    const auto left = [](std::uint64_t most, std::uint64_t used) {
        return most - std::min(most, used);
    };
    // The kernel does not hold root to this limit.
    std::uint64_t spare =
        getuid() == 0 ? RLIM_INFINITY : left(processes_ulimit.value(), threads_of_this_user());
    std::uint64_t most = 0;
    std::uint64_t used = 0;
    if (std::ifstream("/sys/fs/cgroup/pids.max") >> most &&
        std::ifstream("/sys/fs/cgroup/pids.current") >> used) {
        spare = std::min(spare, left(most, used));
    }
    return spare;
}

void raise_open_files_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, ample_open_files));
    setrlimit(RLIMIT_NOFILE, &limit);
}

/// Even the sandbox's filter passes through a file, which a low limit would cut short.
void raise_file_size_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

enum class Resource : std::uint8_t { threads, memory, open_files, disk };

struct ShortageMarker {
    std::string_view marker;
    Resource resource;
};

// What the C library, the dynamic loader, GCC, Clang, the JVM, Python and Node print.
constexpr auto shortage_markers = std::to_array<ShortageMarker>({
    {"Resource temporarily unavailable", Resource::threads},
    {"unable to create native thread", Resource::threads},
    {"pthread_create failed", Resource::threads},
    {"can't start new thread", Resource::threads},
    {"uv_thread_create", Resource::threads},
    {"Cannot create worker GC thread", Resource::threads},
    {"Cannot allocate memory", Resource::memory},
    {"virtual memory exhausted", Resource::memory},
    {"out of memory", Resource::memory},
    {"std::bad_alloc", Resource::memory},
    {"failed to map segment", Resource::memory},
    {"cannot map zero-fill pages", Resource::memory},
    {"Could not reserve enough space", Resource::memory},
    {"Could not allocate compressed class space", Resource::memory},
    {"insufficient memory for the Java Runtime", Resource::memory},
    {"Failed to reserve", Resource::memory},
    {"Fatal process OOM", Resource::memory},
    {"Too many open files", Resource::open_files},
    {"No space left on device", Resource::disk},
    {"Disk quota exceeded", Resource::disk},
});

bool is_address_space_limited() {
    return std::min(address_space_ulimit.value(), data_ulimit.value()) != RLIM_INFINITY;
}

/// Whether the machine would stop a submission before the judge does.
bool is_scarce(Resource resource) {
    switch (resource) {
        case Resource::threads:  // each needs address space for its stack
            return is_address_space_limited() || spare_processes() < Limits{}.threads;
        case Resource::memory:
            return is_address_space_limited();
        case Resource::open_files:
            return open_files_ulimit.value() < 1024;
        case Resource::disk:
            return true;
    }
    return false;
}

[[noreturn]] void throw_shortage(const ShortageMarker& shortage) {
    constexpr std::array remedies{msg::out_of_threads, msg::out_of_memory, msg::out_of_open_files,
                                  msg::out_of_disk};
    Message advice = remedies.at(static_cast<std::size_t>(shortage.resource))();
    if (shortage.resource == Resource::threads && is_address_space_limited())
        advice = msg::also_lift_address_space(advice);
    throw HarnessError(msg::at_place(shortage.marker, advice));
}

/// A compiler quotes the source, whose strings and comments may say anything.
bool reports(std::string_view output, std::string_view marker) {
    return std::ranges::any_of(split(output, '\n'), [&](std::string_view line) {
        const std::size_t at = line.find(marker);
        const std::string_view before = line.substr(0, at);
        return at != std::string_view::npos && std::ranges::count(before, '"') % 2 == 0 &&
               !contains(before, " | ") && !contains(before, "//");
    });
}

}  // namespace

void require_machine_allows(const Limits& limits) {
    raise_open_files_limit();
    raise_file_size_limit();
    open_files_ulimit.require(least_open_files, msg::for_judging());
    require_stack(limits.stack(), msg::for_case());
    require_address_space(limits.memory + limits.stack() + runtime_address_space, msg::for_case());
    file_size_ulimit.require(largest_built_file, msg::for_compiler());
    const Seconds longest = 2 * limits.time + compiler_limits.time;
    processor_time_ulimit.require(static_cast<std::uint64_t>(std::ceil(longest.count())),
                                  msg::for_judging());
    if (const std::uint64_t spare = spare_processes(); spare < least_spare_processes) {
        throw HarnessError(msg::too_few_processes(spare, least_spare_processes));
    }
}

void count_memory_in_small_pages() {
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);  // A kernel that refuses this has no such pages.
}

void require_stack(std::uint64_t bytes, const Message& user) {
    stack_ulimit.require(bytes, user);
}

void require_address_space(std::uint64_t bytes, const Message& user) {
    address_space_ulimit.require(bytes, user);
    data_ulimit.require(bytes, user);
}

void require_executable_folder(const fs::path& folder) {
    struct statvfs status{};
    if (statvfs(folder.c_str(), &status) < 0 || (status.f_flag & ST_NOEXEC) == 0) return;
    throw HarnessError(msg::folder_not_executable(folder.string()));
}

void throw_if_tool_lacked_resources(std::string_view output) {
    for (const ShortageMarker& shortage : shortage_markers) {
        if (reports(output, shortage.marker)) throw_shortage(shortage);
    }
}

void throw_if_submission_lacked_resources(std::string_view output) {
    for (const ShortageMarker& shortage : shortage_markers) {
        if (reports(output, shortage.marker) && is_scarce(shortage.resource))
            throw_shortage(shortage);
    }
}

}  // namespace ricochet
