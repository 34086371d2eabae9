#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runner/languages/language.h"
#include "runner/worker/call.h"
#include "runner/worker/outcome.h"

namespace ricochet {

/// Where a submission was, at moments of one short run.
struct Profile {
    /// How often each line of the source was its innermost one on the stack.
    std::map<int, int> lines;
    int printing = 0;      ///< samples in the runtime's printing that name no line
    bool printed = false;  ///< whether it printed anything at all
};

/// Samples the start of a call, or a short call again and again, in a process of its own. A program
/// in C or C++ must be the sanitized one. The profile is empty for a language without a sampler,
/// and if the sampler fails.
Profile take_profile(const Program& program, const Language& language, Builder& builder, Call call,
                     const Limits& limits);

/// The first time that a line did something which often makes an answer wrong.
struct TracedEvent {
    enum class Kind : std::uint8_t { int_overflow, long_overflow, unsafe_integer, text_sort };
    Kind kind = Kind::int_overflow;
    int line = 0;
    std::string values;  ///< as in "65536 * 65536"
};

struct Trace {
    std::vector<TracedEvent> events;  ///< in the order in which they happened
    /// Of the last call. What would have been sorted as text was sorted by value.
    std::optional<Value> answer;
};

/// Runs the calls with checks on their arithmetic, for a short time. The trace is empty for a
/// language without a tracer, and if the tracer fails.
Trace take_trace(const Program& program, const Language& language, Builder& builder, Batch calls,
                 const Limits& limits);

}  // namespace ricochet
