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
    CrashMessage{": runtime error: ", Ending::crashed},
    CrashMessage{": Assertion ", Ending::crashed, "assertion "},
    CrashMessage{"ERROR: AddressSanitizer: ", Ending::crashed, "", " on "},
};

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

}  // namespace

Outcome diagnose_crash(Exit exit, std::string_view output) {
    for (const CrashMessage& words : crash_messages) {
        const std::size_t at = output.rfind(words.marker);
        if (exit.succeeded() || at == std::string_view::npos) continue;
        std::string_view report = output.substr(at + words.marker.size());
        std::string_view cause = take_until(report, '\n');
        if (!words.stop.empty()) cause = cause.substr(0, cause.find(words.stop));
        return {.ending = words.ending,
                .text = fmt::format("{}{}", words.introduction, abridged(cause, 400)),
                .details = trace_in(report),
                .output = std::string(output.substr(0, output.rfind('\n', at) + 1))};
    }
    return {.ending = Ending::crashed, .text = describe(exit), .output = std::string(output)};
}

}  // namespace ricochet
