#include "base/interrupt.h"

#include <gtest/gtest.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

namespace ricochet {
namespace {

/// The signal as a terminal's driver sends it.
void press_control_c() {
    siginfo_t origin{};
    origin.si_code = SI_KERNEL;
    syscall(SYS_rt_tgsigqueueinfo, getpid(), gettid(), SIGINT, &origin);
}

void interrupt_with(void (*first)(), void (*second)()) {
    catch_interrupts();
    first();
    second();
    _exit(interruption());
}

TEST(InterruptDeathTest, AProgramThatSignalsTwiceDoesNotKill) {
    const auto terminate = [] { std::raise(SIGTERM); };
    EXPECT_EXIT(interrupt_with(terminate, terminate), testing::ExitedWithCode(SIGTERM), "");
}

TEST(InterruptDeathTest, AWrapperThatPassesOnControlCDoesNotKill) {
    const auto pass_on = [] { std::raise(SIGINT); };
    EXPECT_EXIT(interrupt_with(press_control_c, pass_on), testing::ExitedWithCode(SIGINT), "");
}

TEST(InterruptDeathTest, ASecondControlCKills) {
    EXPECT_EXIT(interrupt_with(press_control_c, press_control_c), testing::KilledBySignal(SIGINT),
                "");
}

}  // namespace
}  // namespace ricochet
