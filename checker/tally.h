#pragma once

#include <optional>
#include <unordered_set>

#include "problem/packed_case.h"
#include "problem/problem.h"
#include "report/report.h"
#include "runner/worker/outcome.h"

namespace ricochet {

/// What the passed cases add up to.
struct Tally {
    std::uint64_t cases = 0;
    Coverage coverage;
    std::uint64_t peak_memory = 0;
    /// Warm times only say which case to time again: reported times come from cold runs.
    std::optional<PackedCase> slowest_warm;
    std::chrono::nanoseconds slowest_warm_time{};
    /// The slowest call, warm or cold, among the inputs that are neither small nor huge. On a small
    /// one, the time is mostly a runtime's warming up.
    std::optional<PackedCase> slowest_large;
    std::chrono::nanoseconds slowest_large_time{};
    /// By its weight, or by its numbers where all arguments are integers.
    std::optional<PackedCase> largest;
    std::unordered_set<std::uint64_t> answer_hashes;

    void count(const Case& test_case, const Problem& problem);
    void time_warm(const Case& test_case, const Outcome& outcome);
    void time_cold(const Case& test_case, const Outcome& outcome);

private:
    void time_large(const Case& test_case, const Outcome& outcome);

    std::pair<std::uint64_t, std::optional<double>> largest_measure_;
};

}  // namespace ricochet
