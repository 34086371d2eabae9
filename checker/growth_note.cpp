#include "checker/growth_note.h"

#include <fmt/format.h>
#include <algorithm>
#include <limits>

#include "base/messages/causes.h"
#include "report/wording/quantities.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

/// A call that is quicker than this troubles no site, however it grows.
constexpr Seconds least_slow_call = 15ms;
/// Three inputs are timed, each so many times as large as the one before.
constexpr std::uint64_t size_ratio = 4;
constexpr std::uint64_t least_timed_size = 16;
/// Past this, misses of the cache alone can make a tree or a hash table look quadratic.
constexpr std::uint64_t largest_timed_size = 65'536;
/// The suite's own times are rough, so this power in them is enough for a closer look.
constexpr double least_suspect_power = 1.45;
constexpr double least_lead = 0.4;
constexpr int timed_calls = 3;
/// How long a file that looks steep gets to show a better time.
constexpr Seconds retiming = 500ms;

/// The same pattern at a smaller size, answered. No one way of resizing keeps every input slow, so
/// it is thinned and cut, with the numbers beside its arrays kept and scaled.
std::vector<Case> scaled_down(const Problem& problem, const InputEditor& editor, const Case& parent,
                              std::uint64_t size) {
    std::vector<std::optional<Case>> made;
    for (const std::uint64_t way : {7, 8, 0}) {
        std::optional<Case> each = editor.resized(parent, size, way);
        const std::uint64_t got = each ? editor.size_of(each->arguments) : 0;
        if (2 * got > size && got < 2 * size) made.push_back(std::move(each));
    }
    return problem.oracle().answerable(std::move(made));
}

struct TimedInput {
    Case input;
    GrowthPoint point;
};

/// The slowest of the inputs, each by the least of a few calls, as noise only ever adds time.
TimedInput slowest_of(std::vector<Case> inputs, Meter& meter, const InputEditor& editor,
                      Seconds limit) {
    constexpr double long_call = 0.3;
    TimedInput slowest;
    for (Case& input : inputs) {
        double least = std::numeric_limits<double>::infinity();
        for (int call = 0; call < timed_calls; ++call) {
            least = std::min(least, meter.time_one(input, limit).value_or(CallTime{}).seconds);
            if (least > long_call) break;
        }
        const GrowthPoint point{editor.size_of(input.arguments), {least}};
        if (least > slowest.point.time.seconds) slowest = {std::move(input), point};
    }
    return slowest;
}

/// Judges by the suite's own time and a few small calls in its worker, so most files stop here.
bool seems_steep(CaseRunner& runner, const InputEditor& editor, const Case& small,
                 const GrowthPoint& slowest) {
    for (int call = 0; call < timed_calls; ++call) {
        const Outcome outcome = runner.observe({&small, 1}, never).front();
        // The meter will tell what a failure comes to.
        if (runner.verdict(small, outcome) != Verdict::accepted) return true;
        const GrowthPoint point{editor.size_of(small.arguments), {Seconds(outcome.time).count()}};
        const double power = power_between(point, slowest);
        if (power >= least_suspect_power) return true;
        if (power < 1) break;
    }
    return false;
}

/// Whether the times grow faster than a logarithm and the caches together can explain.
bool is_steep(const GrowthPoint& first, const GrowthPoint& middle, const GrowthPoint& last) {
    // A jump at one size, as after an early return, shows in only one of the steps.
    constexpr double least_first_power = 1.15;
    // Misses of the cache may be most of so short a time, and then they bend the curve more.
    constexpr double seconds_of_misses = 1e-6;
    const bool may_be_cache =
        last.time.seconds < seconds_of_misses * static_cast<double>(last.size);
    const double least_last_power = may_be_cache ? 1.85 : 1.7;
    const double least_overall_power = may_be_cache ? 1.7 : 1.6;
    return power_between(first, middle) >= least_first_power &&
           power_between(middle, last) >= least_last_power &&
           power_between(first, last) >= least_overall_power;
}

/// Nothing unless the reference is timed on both inputs, and is quicker on the larger one.
std::optional<double> power_of_reference(const Oracle& oracle, const TimedInput& medium,
                                         const TimedInput& large) {
    const auto point_for = [&](const TimedInput& timed) {
        // Its times are by the clock, which a busy machine stretches, so it is asked twice.
        const Seconds least =
            std::min(oracle.time(timed.input).value_or(0s), oracle.time(timed.input).value_or(0s));
        return GrowthPoint{timed.point.size, {least.count()}};
    };
    const GrowthPoint last = point_for(large);
    if (last.time.seconds <= 0 || last.time.seconds >= large.point.time.seconds)
        return std::nullopt;
    const GrowthPoint middle = point_for(medium);
    if (middle.time.seconds <= 0) return std::nullopt;
    return std::max(0.0, power_between(middle, last));
}

Message growth_note(const Judging& judging, CaseRunner& runner, const InputEditor& editor,
                    const Case& slowest) {
    const Problem& problem = judging.problem;
    const GrowthPoint in_suite{editor.size_of(slowest.arguments),
                               {Seconds(runner.tally().slowest_large_time).count()}};
    const std::uint64_t size = std::min(in_suite.size, largest_timed_size);
    const std::uint64_t small_size = size / size_ratio / size_ratio;
    if (small_size < least_timed_size) return {};
    const std::vector<Case> smalls = scaled_down(problem, editor, slowest, small_size);
    const auto is_far_quicker = [&](const Case& small) {
        return seems_steep(runner, editor, small, in_suite);
    };
    if (smalls.empty() || !std::ranges::all_of(smalls, is_far_quicker)) return {};

    ProgramMeter meter(judging.runnable(runner));
    const auto time_at = [&](std::uint64_t wanted) {
        return slowest_of(wanted == in_suite.size ? std::vector{slowest}
                                                  : scaled_down(problem, editor, slowest, wanted),
                          meter, editor, judging.limits.time);
    };
    // The large input goes first, so that a JIT has compiled the code for all three.
    TimedInput large = time_at(size);
    GrowthPoint& last = large.point;
    if (Seconds(last.time.seconds) < least_slow_call) return {};
    const TimedInput medium = time_at(size / size_ratio);
    const GrowthPoint& middle = medium.point;
    const GrowthPoint first = slowest_of(smalls, meter, editor, judging.limits.time).point;
    if (first.size == 0 || middle.size == 0) return {};
    // Its first calls may have waited for that JIT, or for a heap to grow, so it runs again.
    for (Seconds spent{}; spent < retiming && is_steep(first, middle, last);) {
        const CallTime again =
            slowest_of({large.input}, meter, editor, judging.limits.time).point.time;
        last.time.seconds = std::min(last.time.seconds, again.seconds);
        spent += timed_calls * std::max(Seconds(again.seconds), least_slow_call);
    }
    if (!is_steep(first, middle, last)) return {};
    const double power = power_between(middle, last);
    const std::optional<double> reference_power =
        power_of_reference(problem.oracle(), medium, large);
    if (!reference_power || power < *reference_power + least_lead) return {};
    return msg::grows_faster(fmt::format("{:.1f}", power), fmt::format("{:.1f}", *reference_power),
                             format_seconds(middle.time.seconds), format_count(middle.size),
                             format_seconds(last.time.seconds), format_count(last.size));
}

}  // namespace

std::optional<Finding> compare_growth(Judging& judging, CaseRunner& runner) {
    // A run of a few given cases is no place for more.
    constexpr std::uint64_t fewest_cases = 20;
    const Tally& tally = runner.tally();
    if (!tally.slowest_large || tally.slowest_large_time < least_slow_call ||
        tally.cases < fewest_cases)
        return std::nullopt;
    const InputEditor* editor = judging.problem.inputs().editor();
    if (editor == nullptr) return std::nullopt;
    try {
        const Message note = growth_note(judging, runner, *editor, tally.slowest_large->unpacked());
        if (!note.empty()) judging.add_notes({note});
    } catch (SearchEnded& ended) {
        const Case& failed = ended.finding.test_case;
        if (!failed.reference_fault.empty() || runner.is_doubted(failed)) return std::nullopt;
        ended.finding.position = tally.cases;
        return std::move(ended.finding);
    }
    return std::nullopt;
}

}  // namespace ricochet
