#include "checker/slowest/explain_time.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "base/messages/checker.h"
#include "base/text.h"
#include "checker/slowest/shrink_exponential.h"
#include "checker/source_line.h"

namespace ricochet {
namespace {

bool is_printing(std::string_view line) {
    constexpr std::array calls{"print(", "println(", "printf(", "console.", "stdout.", "stderr."};
    return std::ranges::any_of(calls, [&](const char* call) { return contains(line, call); });
}

}  // namespace

std::optional<Finding> shrink_time_limit(const Runnable& runnable, const Finding& failure,
                                         Seconds budget) {
    if (failure.outcome.ending != Ending::time_limit) return std::nullopt;
    const InputEditor* inputs = runnable.problem.inputs().editor();
    if (inputs == nullptr) return std::nullopt;
    ProgramMeter meter(runnable);
    try {
        std::optional<Case> smaller = smaller_with_exponential_time(
            failure.test_case, *inputs, meter, runnable.limits.time, budget);
        if (!smaller) return std::nullopt;
        meter.judge(*smaller);
    } catch (SearchEnded& ended) {
        ended.finding.position = failure.position;
        if (ended.finding.outcome.ending == Ending::time_limit) return std::move(ended.finding);
    }
    return std::nullopt;
}

std::vector<Message> describe_profile(const Profile& profile, std::string_view file,
                                      std::string_view source) {
    constexpr int fewest_samples = 10;
    constexpr int least_percent = 15;
    constexpr std::size_t most_lines = 3;
    constexpr std::size_t shown_bytes = 100;
    int total = profile.printing;
    int printing = profile.printing;
    std::vector<std::pair<int, int>> hottest;
    for (const auto& [line, samples] : profile.lines) {
        total += samples;
        if (is_printing(source_line(source, line))) printing += samples;
        if (!source_line(source, line).empty()) hottest.emplace_back(line, samples);
    }
    if (total < fewest_samples) return {};
    std::ranges::stable_sort(hottest, std::greater{}, &std::pair<int, int>::second);

    std::vector<Message> notes;
    for (const auto& [line, samples] : hottest) {
        const int percent = 100 * samples / total;
        if (percent < least_percent || notes.size() == most_lines) break;
        notes.push_back(
            msg::hot_line(percent, file, line, abridged(source_line(source, line), shown_bytes)));
    }
    if (profile.printed && 2 * printing > total) {
        notes.push_back(msg::slow_printing(100 * printing / total));
    }
    return notes;
}

}  // namespace ricochet
