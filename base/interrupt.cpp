#include "base/interrupt.h"

#include <atomic>
#include <csignal>

namespace ricochet {
namespace {

std::atomic<int> received_signal;

}  // namespace

void catch_interrupts() {
    struct sigaction action{};
    action.sa_handler = [](int signal) { received_signal = signal; };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    struct sigaction hangup{};
    sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // as under nohup
}

int interruption() {
    return received_signal;
}

}  // namespace ricochet
