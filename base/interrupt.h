#pragma once

namespace ricochet {

/// Thrown to unwind work after SIGINT, SIGTERM or SIGHUP. Not an error, so no std::exception.
struct Interrupted {};

/// From here on the first such signal only sets `interruption()`. A second Ctrl-C kills, and so
/// does any other signal that does not come right after the first.
void catch_interrupts();

/// The signal received, or 0.
int interruption();

/// Ends this process as the signal would have without `catch_interrupts`.
void die_of(int signal);

inline void throw_if_interrupted() {
    if (interruption() != 0) throw Interrupted{};
}

}  // namespace ricochet
