#pragma once

#include <atomic>
#include <cstdint>

#include "base/clock.h"

namespace ricochet {

/// Thins a list of cases out for a submission that is too slow to run them all. Every case runs
/// until half of the allowance is spent, and the other half is spread evenly over the cases that
/// are left then. Safe to use from many threads.
class Pacer {
public:
    Pacer(std::uint64_t cases, Seconds allowance) : cases_(cases), half_(allowance / 2) {}

    /// Whether the case at this position runs, when those before it have taken `spent`.
    bool admits(std::uint64_t position, Seconds spent);
    bool has_thinned() const { return has_thinned_; }

private:
    std::uint64_t cases_;
    Seconds half_;
    std::atomic<std::uint64_t> last_unpaced_ = 0;
    std::atomic<bool> has_thinned_ = false;
};

}  // namespace ricochet
