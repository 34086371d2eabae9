#pragma once

namespace ricochet {

/// Thrown to unwind work after SIGINT, SIGTERM or SIGHUP. Not an error, so no std::exception.
struct Interrupted {};

/// From here on the first such signal only sets `interruption()`; a second one kills.
void catch_interrupts();

/// The signal received, or 0.
int interruption();

inline void throw_if_interrupted() {
    if (interruption() != 0) throw Interrupted{};
}

}  // namespace ricochet
