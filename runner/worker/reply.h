#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/files.h"
#include "runner/worker/outcome.h"
#include "runner/worker/protocol.h"
#include "value/type.h"

// The replies of protocol.h. A submission can write them too, so nothing in them is trusted.

namespace ricochet {

/// A larger result is described, as one of the wrong type is. An integer takes 8 bytes.
inline constexpr std::size_t max_result_bytes = 128 * mebibyte;
inline constexpr std::size_t max_result_items = 10'000'000;

struct Reply {
    ReplyKind kind = ReplyKind::value;
    std::string_view payload;
};

/// What follows cannot be read. The call has this outcome, and the process is of no more use.
struct BrokenReply {
    Outcome outcome;
};

/// Takes the first reply off `received`, or nothing while that is unfinished. Throws BrokenReply.
std::optional<Reply> take_reply(std::string_view& received);

constexpr bool answers_a_call(ReplyKind kind) {
    return kind < ReplyKind::calling;
}

/// For a reply that answers a call. Throws BrokenReply.
Outcome outcome_of(Reply reply, Type result);

/// The reply of a driver whose function returned `value`.
void append_reply(std::string& replies, std::chrono::nanoseconds time, const Value& value);

}  // namespace ricochet
