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
/// Over both steps. A logarithm and the caches together stay below it.
constexpr double least_overall_power = 1.45;
/// Over the last step, where the steepest term has most outgrown the others.
constexpr double least_last_power = 1.6;
/// A jump at one size, as after an early return, shows in only one of the steps.
constexpr double least_first_power = 1.15;
constexpr double least_lead = 0.4;
constexpr int timed_calls = 3;

/// The same pattern at a smaller size, answered.
std::optional<Case> scaled_down(const Problem& problem, const InputEditor& editor,
                                const Case& parent, std::uint64_t size) {
    for (const std::uint64_t way : {0, 1}) {
        std::optional<Case> made = editor.resized(parent, size, way);
        const std::uint64_t got = made ? editor.size_of(made->arguments) : 0;
        if (2 * got <= size || got >= 2 * size) continue;
        problem.oracle().answer({&made, 1});
        if (made && made->reference_fault.empty()) return made;
    }
    return std::nullopt;
}

/// The least of a few calls, as noise and warming up only ever add time.
GrowthPoint measure(Meter& meter, const InputEditor& editor, Case input, Seconds limit) {
    constexpr double long_call = 0.3;
    double least = std::numeric_limits<double>::infinity();
    for (int call = 0; call < timed_calls; ++call) {
        least = std::min(least, meter.time_one(input, limit).value_or(CallTime{least}).seconds);
        if (least > long_call) break;
    }
    return {editor.size_of(input.arguments), {least}};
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
        if (power >= least_overall_power) return true;
        if (power < 1) break;
    }
    return false;
}

/// Nothing unless the reference is timed on both inputs, and is quicker on the larger one.
std::optional<double> power_of_reference(const Oracle& oracle, const Case& medium,
                                         const Case& large, const GrowthPoint& middle,
                                         const GrowthPoint& last) {
    const std::optional<Seconds> on_medium = oracle.time(medium);
    const std::optional<Seconds> on_large = oracle.time(large);
    if (!on_medium || !on_large || *on_medium <= 0s || on_large->count() >= last.time.seconds)
        return std::nullopt;
    return std::max(
        0.0, power_between({middle.size, {on_medium->count()}}, {last.size, {on_large->count()}}));
}

Message growth_note(const Judging& judging, CaseRunner& runner, const InputEditor& editor,
                    const Case& slowest) {
    const Problem& problem = judging.problem;
    const GrowthPoint in_suite{editor.size_of(slowest.arguments),
                               {Seconds(runner.tally().slowest_large_time).count()}};
    const std::uint64_t size = std::min(in_suite.size, largest_timed_size);
    const std::uint64_t small_size = size / size_ratio / size_ratio;
    if (small_size < least_timed_size) return {};
    const std::optional<Case> small = scaled_down(problem, editor, slowest, small_size);
    if (!small || !seems_steep(runner, editor, *small, in_suite)) return {};
    const std::optional<Case> medium = scaled_down(problem, editor, slowest, size / size_ratio);
    const std::optional<Case> large =
        size == in_suite.size ? slowest : scaled_down(problem, editor, slowest, size);
    if (!medium || !large) return {};

    ProgramMeter meter(judging.runnable(runner));
    // The large input goes first, so that a JIT has compiled the code for all three.
    const GrowthPoint last = measure(meter, editor, *large, judging.limits.time);
    if (Seconds(last.time.seconds) < least_slow_call) return {};
    const GrowthPoint middle = measure(meter, editor, *medium, judging.limits.time);
    const GrowthPoint first = measure(meter, editor, *small, judging.limits.time);
    const double power = power_between(middle, last);
    const bool is_steep = power >= least_last_power &&
                          power_between(first, middle) >= least_first_power &&
                          power_between(first, last) >= least_overall_power;
    if (!is_steep) return {};
    const std::optional<double> reference_power =
        power_of_reference(problem.oracle(), *medium, *large, middle, last);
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
        const Message note = growth_note(judging, runner, *editor, Case(*tally.slowest_large));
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
