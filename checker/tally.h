#pragma once

#include <optional>

#include "problem/problem.h"

namespace ricochet {

/// What the passed cases add up to.
struct Tally {
    std::uint64_t cases = 0;
    Coverage coverage;
    std::uint64_t peak_memory = 0;
    /// Warm times are only a lead: reported times come from cold runs.
    std::optional<Case> slowest_warm;
    std::chrono::nanoseconds slowest_warm_time{};

    void count(const Case& test_case, const Problem& problem);
    void time_warm(const Case& test_case, const Outcome& outcome);
    void time_cold(const Case& test_case, const Outcome& outcome);
};

}  // namespace ricochet
