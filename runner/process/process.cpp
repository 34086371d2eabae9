#include "runner/process/process.h"

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "base/errors.h"
#include "base/messages/machine.h"
#include "base/messages/run.h"

namespace ricochet {
namespace {

enum class Stage : std::uint8_t { none, preparing, confining, executing };

/// All that the child needs, made beforehand: after vfork it may only make system calls.
struct Launch {
    const Command& command;
    const Pipe& death_pipe;
    std::vector<int> descriptors;
    std::vector<char*> arguments;
    std::vector<char*> environment;
    std::optional<Sandbox> sandbox;
    // The child's answer, through the memory that it shares with us.
    volatile Stage failed_stage = Stage::none;
    volatile int error = 0;
};

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

/// Only the harness holds the ends of this pipe. When it dies and one end closes, the kernel
/// signals the owner of the other: our whole group, which PR_SET_PDEATHSIG would not reach.
bool end_with_harness(const Pipe& death_pipe) noexcept {
    return std::ranges::all_of(
        std::initializer_list<int>{death_pipe.reader.number(), death_pipe.writer.number()},
        [](int end) {
            return fcntl(end, F_SETOWN, -getpid()) == 0 && fcntl(end, F_SETSIG, SIGKILL) == 0 &&
                   fcntl(end, F_SETFL, O_ASYNC) == 0;
        });
}

bool set_limits(const Command& command) noexcept {
    const auto set = [](auto resource, rlim_t value, bool permanently) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = std::min(value, limit.rlim_max);
        if (permanently) limit.rlim_max = limit.rlim_cur;
        return setrlimit(resource, &limit) == 0;
    };
    if (command.fixed_addresses) personality(ADDR_NO_RANDOMIZE);  // Docker refuses; no harm
    return set(RLIMIT_CORE, 0, true) &&
           (command.stack_bytes == 0 || set(RLIMIT_STACK, command.stack_bytes, false)) &&
           (command.file_bytes == 0 || set(RLIMIT_FSIZE, command.file_bytes, true));
}

bool place_descriptors(std::span<int> descriptors) noexcept {
    const int count = static_cast<int>(descriptors.size());
    // Copied out of the way first, since one may sit on another's number.
    for (int& descriptor : descriptors) descriptor = fcntl(descriptor, F_DUPFD, count);
    for (int number = 0; number < count; ++number) {
        if (dup2(descriptors[number], number) < 0) return false;
    }
    closefrom(count);
    return true;
}

void reset_signals() noexcept {
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

/// Returns only on failure.
Stage execute_in_child(Launch& launch) noexcept {
    const Command& command = launch.command;
    if (setpgid(0, 0) < 0 || !end_with_harness(launch.death_pipe) || !set_limits(command) ||
        (!command.directory.empty() && chdir(command.directory.c_str()) < 0)) {
        return Stage::preparing;
    }
    if (launch.sandbox && !launch.sandbox->enter()) return Stage::confining;
    if (!place_descriptors(launch.descriptors)) return Stage::preparing;
    reset_signals();
    char** environment = command.environment ? launch.environment.data() : environ;
    // A program just copied is busy while another thread's child still holds it open.
    for (int attempt = 0; attempt < 100; ++attempt) {
        execve(launch.arguments[0], launch.arguments.data(), environment);
        if (errno != ETXTBSY) break;
        usleep(10'000);
    }
    return Stage::executing;
}

// posix_spawn cannot enter a sandbox, and fork would copy our page tables for every case.
// NOLINTBEGIN(bugprone-unsafe-functions,*.insecureAPI.vfork,*.Vfork)
pid_t spawn(Launch& launch) {
    sigset_t all;
    sigset_t previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);  // our handlers must not run in the child
    const pid_t id = vfork();
    if (id == 0) {
        launch.failed_stage = execute_in_child(launch);
        launch.error = errno;
        _exit(127);
    }
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
    if (id < 0) throw_errno("start a process");
    return id;
}
// NOLINTEND(bugprone-unsafe-functions,*.insecureAPI.vfork,*.Vfork)

}  // namespace

Message describe(Exit exit) {
    if (exit.signal == 0) return msg::exited(exit.code);
    const char* name = sigabbrev_np(exit.signal);
    if (name == nullptr) return msg::crashed_with_signal(exit.signal);
    return msg::crashed_with_named_signal(name, sigdescr_np(exit.signal));
}

Process::Process(const Command& command, std::span<const int> descriptors)
    : death_pipe_(make_pipe()) {
    Launch launch{.command = command,
                  .death_pipe = death_pipe_,
                  .descriptors = {descriptors.begin(), descriptors.end()},
                  .arguments = c_strings(command.arguments)};
    if (command.environment) launch.environment = c_strings(*command.environment);
    if (command.sandbox) launch.sandbox.emplace(*command.sandbox);
    id_ = spawn(launch);
    try {
        const std::string cause = std::generic_category().message(launch.error);
        if (launch.failed_stage == Stage::confining) {
            throw HarnessError(msg::cannot_confine(cause, msg::sandbox_advice()));
        }
        if (launch.failed_stage != Stage::none) {
            throw HarnessError(msg::cannot_run(command.arguments[0], cause));
        }
        handle_ = {static_cast<int>(syscall(SYS_pidfd_open, id_, 0)), "watch a process"};
    } catch (...) {
        stop();
        throw;
    }
}

Exit Process::stop() {
    if (exit_) return *exit_;
    // Before the wait: until then the id cannot pass to another group.
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    int status = 0;
    rusage usage{};
    TEMP_FAILURE_RETRY(wait4(id_, &status, 0, &usage));
    max_resident_bytes_ = usage.ru_maxrss * 1024;
    exit_ =
        WIFSIGNALED(status) ? Exit{.signal = WTERMSIG(status)} : Exit{.code = WEXITSTATUS(status)};
    return *exit_;
}

std::uint64_t Process::final_peak_memory() const {
    // A child's ru_maxrss starts at its parent's, so only a larger one is its own. The kernel
    // counts pages in batches, so the two may differ a little by chance.
    constexpr std::uint64_t counting_error = 4 * mebibyte;
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    const std::uint64_t inherited = own.ru_maxrss * 1024 + counting_error;
    return max_resident_bytes_ > inherited ? max_resident_bytes_ : 0;
}

}  // namespace ricochet
