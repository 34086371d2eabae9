#pragma once

#include "bench/gate_program.h"

namespace ricochet {

/// The seconds of some benchmarks in each of the two programs, taken under like conditions.
struct PairTimes {
    std::vector<double> baseline;
    std::vector<double> candidate;
};

/// One run of each program.
struct Pair {
    const BenchmarkProgram& baseline;
    const BenchmarkProgram& candidate;
    std::vector<std::string> names;
    Seconds min_time;
    bool candidate_first = false;

    /// One after the other.
    PairTimes in_turns() const;

    /// Both at once on this core, which the kernel gives to each for a few milliseconds at a time.
    /// A machine's speed drifts more slowly than that, so its noise is the same for both.
    /// Only for benchmarks that `can_share_core`.
    PairTimes on_one_core(int core) const;
};

}  // namespace ricochet
