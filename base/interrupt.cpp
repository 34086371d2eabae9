#include "base/interrupt.h"

#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>

namespace ricochet {
namespace {

/// A program's second signal this soon is an echo of its first: `timeout` signals its child and
/// then its whole group. The margin is for a busy machine.
constexpr std::int64_t echo_milliseconds = 2000;

std::atomic<int> received_signal;
std::atomic<std::int64_t> received_at;

std::int64_t milliseconds_now() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1'000'000 + 1;  // never 0, which means no signal
}

void on_interrupt(int signal, siginfo_t* origin, void* /*context*/) {
    // The terminal's signals come from the kernel.
    static std::atomic<bool> typed_before;
    const bool typed = signal == SIGINT && origin->si_code == SI_KERNEL;
    const bool typed_again = typed && typed_before.exchange(true);
    const std::int64_t now = milliseconds_now();
    std::int64_t first = 0;
    if (received_at.compare_exchange_strong(first, now)) {
        received_signal = signal;
    } else if (typed_again || now - first > echo_milliseconds) {
        die_of(signal);
    }
}

}  // namespace

void catch_interrupts() {
    struct sigaction action{};
    action.sa_sigaction = on_interrupt;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    struct sigaction hangup{};
    sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // as under nohup
}

int interruption() {
    return received_signal;
}

void die_of(int signal) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace ricochet
