#pragma once

#include <span>

#include "checker/judging.h"

namespace ricochet {

/// What a run with checks has shown of a failure.
struct Cause {
    Message hint;                    ///< empty if nothing was seen
    bool is_unsafe_integer = false;  ///< a number of JavaScript has passed 2^53
};

/// Runs the failing case under the language's tracer. What also happens on one of the `passed`
/// cases, as a hash's overflow does, is no cause. Throws Interrupted.
Cause trace_cause(const Judging& judging, const Program& program, const Case& failed,
                  std::span<const Case> passed);

}  // namespace ricochet
