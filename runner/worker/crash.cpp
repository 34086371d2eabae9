#include "runner/worker/crash.h"

#include <fmt/format.h>

#include <array>

#include "base/text.h"
#include "runner/languages/language.h"

namespace ricochet {
namespace {

struct CrashMessage {
    std::string_view marker;
    Ending ending;
    std::string_view introduction;  ///< replaces the marker in the cause
    std::string_view stop;          ///< where the rest of the line stops being of use
};

// The first that is present wins: a failed assertion is followed by AddressSanitizer's "ABRT".
constexpr std::array crash_messages{
    CrashMessage{"after throwing an instance of 'std::bad_alloc'", Ending::memory_limit},
    CrashMessage{"JavaScript heap out of memory", Ending::memory_limit},
    CrashMessage{"AddressSanitizer: out of memory", Ending::memory_limit},
    CrashMessage{"terminate called after throwing an instance of ", Ending::crashed, "threw "},
    CrashMessage{"ricochet: out of range: ", Ending::crashed},
    CrashMessage{": runtime error: ", Ending::crashed},
    CrashMessage{": Assertion ", Ending::crashed, "assertion "},
    CrashMessage{"ERROR: AddressSanitizer: ", Ending::crashed, "", " on "},
};

/// What AddressSanitizer prints before its report, the last line first.
constexpr std::array<std::string_view, 2> banner_lines{
    "=================================================================\n",
    "AddressSanitizer:DEADLYSIGNAL\n"};

/// The submission's own frames in a sanitizer's first stack, and the exception's text.
std::string trace_in(std::string_view report) {
    constexpr int most_frames = 8;
    std::string trace;
    int frames = 0;
    for (std::string_view line : split(report, '\n')) {
        line = trimmed(line);
        if (frames == most_frames || (frames > 0 && line.starts_with("#0 "))) break;
        if (line.starts_with("what():")) trace += fmt::format("{}\n", trimmed(line.substr(7)));
        if (line.starts_with('#') && contains(line, source_stem)) {
            trace += fmt::format("at {}\n", line.substr(line.rfind(source_stem)));
            ++frames;
        }
    }
    return std::string(trimmed(trace));
}

const CrashMessage* message_in(std::string_view output) {
    for (const CrashMessage& message : crash_messages) {
        if (contains(output, message.marker)) return &message;
    }
    return nullptr;
}

}  // namespace

Outcome diagnose_crash(Exit exit, std::string_view output) {
    const CrashMessage* message = exit.succeeded() ? nullptr : message_in(output);
    if (message == nullptr) return {.ending = Ending::crashed, .text = describe(exit)};
    std::string_view report = output.substr(output.rfind(message->marker) + message->marker.size());
    std::string_view cause = take_until(report, '\n');
    if (!message->stop.empty()) cause = cause.substr(0, cause.find(message->stop));
    Outcome outcome{.ending = message->ending, .details = trace_in(report)};
    if (outcome.ending == Ending::crashed) {
        outcome.text = fmt::format("{}{}", message->introduction, abridged(cause, 400));
    }
    return outcome;
}

std::string_view without_crash_report(std::string_view output) {
    const CrashMessage* message = message_in(output);
    if (message == nullptr) return output;
    output = output.substr(0, output.rfind('\n', output.rfind(message->marker)) + 1);
    for (const std::string_view line : banner_lines) {
        if (output.ends_with(line)) output.remove_suffix(line.size());
    }
    return output;
}

}  // namespace ricochet
