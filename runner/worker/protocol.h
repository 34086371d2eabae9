#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "runner/worker/outcome.h"
#include "value/value.h"

// The private protocol between the harness and a driver. It has descriptors of its own, because
// submissions print, read and close the standard ones.
//
// A request is a line of arguments with RS (0x1E) between them. An argument is `i` and an integer,
// or `s` and strings, each after a US (0x1F). Strings hold no control characters.
//
// A driver says `ready` before it touches the submission, then answers each request with a line:
//     value NANOSECONDS TEXT    TEXT is an integer, or describes what was returned instead
//     threw TEXT                the cause, then the stack, with US for the line breaks
//     no_entry_point TEXT                the same, for a source that has no function to call
//     memory                    an allocation failed

namespace ricochet {

inline constexpr int request_descriptor = 3;
inline constexpr int reply_descriptor = 4;
inline constexpr std::string_view ready_line = "ready\n";
inline constexpr std::size_t max_reply_bytes = 64 << 10;

void append_request(std::string& requests, const Arguments& arguments);
Arguments parse_request(std::string_view line);

/// Takes the first reply off `received`, or nothing while that is unfinished. A submission can
/// write here too, so whatever breaks the protocol is a reply as well: a crash.
std::optional<Outcome> take_reply(std::string_view& received);

}  // namespace ricochet
