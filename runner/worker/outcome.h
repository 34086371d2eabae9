#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "runner/process/limits.h"
#include "value/value.h"

namespace ricochet {

/// What one call of a submission did. It holds no verdict.
struct Outcome {
    Ending ending = Ending::returned;
    std::optional<Value> value;       ///< if it returned one of the result's type
    std::string text;                 ///< one line: what it returned instead, or why it crashed
    std::string details;              ///< a stack trace, innermost call first
    std::chrono::nanoseconds time{};  ///< of the call alone
    // Known only of a run in a process of its own.
    std::string output;
    std::uint64_t peak_memory = 0;
};

}  // namespace ricochet
