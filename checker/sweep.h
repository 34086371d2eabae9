#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "checker/problem.h"
#include "runner/supervisor.h"

namespace ricochet {

/// A case, and the outcome that singled it out.
struct Finding {
    std::uint64_t position = 0;
    Case test_case;
    Outcome outcome;
};

/// How far one look at some cases got.
struct Inspected {
    std::size_t count = 0;         ///< from the front, at least one
    std::optional<Outcome> found;  ///< of the last of those
};

using Inspect = std::function<Inspected(int lane, std::span<const Case>, const Abandon&)>;

inline constexpr Clock::time_point never = Clock::time_point::max();

inline Clock::time_point after(Seconds time) {
    return Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
}

/// Goes through the cases on several threads and returns the first that `inspect` singles out.
/// That is the same one for any number of lanes: all cases before a finding are finished.
std::optional<Finding> sweep(const Cases& cases, int lanes, Clock::time_point deadline,
                             const Inspect& inspect);

}  // namespace ricochet
