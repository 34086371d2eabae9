#include "runner/process/usage.h"

#include <fmt/format.h>
#include <unistd.h>

#include <ctime>
#include <fstream>
#include <sstream>

#include "base/files.h"
#include "base/text.h"

namespace ricochet {
namespace {

/// Empty when the process or thread has gone meanwhile.
std::string read_proc(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return std::move(text).str();
}

/// The fields of a `stat` file from the third on; the second, the name, may hold anything.
std::vector<std::string_view> stat_fields(std::string_view stat) {
    return split(stat.substr(stat.rfind(')') + 1), ' ');
}

std::uint64_t bytes_in(const std::string& status, std::string_view label) {
    const std::size_t at = status.find(label);
    return at == std::string::npos ? 0 : std::stoull(status.substr(at + label.size())) * 1024;
}

Seconds reaped_children_time_in(const fs::path& folder) {
    const std::string stat = read_proc(folder / "stat");
    const auto fields = stat_fields(stat);
    double ticks = 0;
    // cutime and cstime are fields 16 and 17 in proc(5).
    for (std::size_t field = 16; field <= 17 && field - 3 < fields.size(); ++field) {
        ticks += parse_number<double>(fields[field - 3]).value_or(0);
    }
    return Seconds(ticks / static_cast<double>(sysconf(_SC_CLK_TCK)));
}

}  // namespace

Seconds cpu_time_of(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return {};
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

Usage usage_of(pid_t process) {
    Usage usage;
    for (std::vector<pid_t> pending{process}; !pending.empty();) {
        const fs::path folder = fmt::format("/proc/{}", pending.back());
        usage.cpu += cpu_time_of(pending.back()) + reaped_children_time_in(folder);
        pending.pop_back();
        std::string status;
        std::error_code gone;
        for (fs::directory_iterator thread(folder / "task", gone);
             thread != fs::directory_iterator(); thread.increment(gone)) {
            // Any live thread will do, but the first may have exited and left the others running.
            if (!contains(status, "\nVmHWM:")) status = read_proc(thread->path() / "status");
            ++usage.threads;
            const std::string stat = read_proc(thread->path() / "stat");
            const auto fields = stat_fields(stat);
            usage.runnable |= !fields.empty() && (fields[0] == "R" || fields[0] == "D");
            std::ifstream children(thread->path() / "children");
            for (pid_t child = 0; children >> child;) pending.push_back(child);
        }
        usage.peak_memory += bytes_in(status, "\nVmHWM:");
        usage.reserved_memory += bytes_in(status, "\nVmData:");
    }
    return usage;
}

std::uint64_t peak_memory_of(pid_t process) {
    return bytes_in(read_proc(fmt::format("/proc/{}/status", process)), "\nVmHWM:");
}

}  // namespace ricochet
