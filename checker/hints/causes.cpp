#include "checker/hints/causes.h"

#include <algorithm>

#include "base/messages/causes.h"
#include "checker/magnitude.h"
#include "runner/profile/profile.h"

namespace ricochet {
namespace {

/// A hash overflows on these too, while a real fault may do no harm on large numbers by luck.
std::vector<Case> with_lowest_numbers(std::span<const Case> cases) {
    constexpr std::size_t most = 40;
    std::vector<Case> lowest(cases.begin(), cases.end());
    std::ranges::stable_sort(lowest, {}, greatest_input_number);
    lowest.resize(std::min((lowest.size() + 1) / 2, most));
    return lowest;
}

Cause cause_of(const TracedEvent& event, const Submission& submission) {
    const std::string file = fs::path(submission.name).filename().string();
    switch (event.kind) {
        case TracedEvent::Kind::int_overflow:
            return {msg::cause_int_overflow(file, event.line, event.values)};
        case TracedEvent::Kind::long_overflow:
            return {msg::cause_long_overflow(file, event.line, event.values)};
        case TracedEvent::Kind::unsafe_integer:
            return {msg::cause_unsafe_integer(file, event.line, event.values), true};
        case TracedEvent::Kind::text_sort:
            break;
    }
    return {msg::cause_text_sort(file, event.line, event.values)};
}

}  // namespace

Cause trace_cause(const Judging& judging, const Program& program, const Case& failed,
                  std::span<const Case> passed) {
    const Language* language = judging.submission.language;
    if (language == nullptr) return {};
    const auto trace = [&](std::span<const Case> cases) {
        return take_trace(program, *language, judging.builder, calls_of(cases), judging.limits);
    };
    const auto [events, answer] = trace({&failed, 1});
    if (events.empty()) return {};
    const auto sort = std::ranges::find(events, TracedEvent::Kind::text_sort, &TracedEvent::kind);
    if (sort != events.end() && answer && judging.problem.comparison().accepts(failed, *answer))
        return cause_of(*sort, judging.submission);
    // What follows a sort that the tracer has changed may not happen in the file itself.
    const std::span unchanged(events.begin(), sort);
    if (unchanged.empty()) return {};
    const Trace harmless = trace(with_lowest_numbers(passed));
    for (const TracedEvent& event : unchanged) {
        if (std::ranges::count(harmless.events, event.line, &TracedEvent::line) == 0)
            return cause_of(event, judging.submission);
    }
    return {};
}

}  // namespace ricochet
