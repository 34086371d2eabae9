#include "checker/hints/branch_hint.h"

#include <algorithm>

#include "base/messages/causes.h"
#include "base/messages/packages.h"
#include "base/text.h"

namespace ricochet {
namespace {

constexpr std::uint64_t most_sorted = 400;
constexpr std::size_t fewest_passing = 10;
/// Each further failing input needs a process of its own.
constexpr std::size_t most_confirming = 2;
constexpr Seconds sorting_time{1};

struct SortedInputs {
    std::vector<Case> passed;
    std::vector<Case> failed;
};

/// The survey's inputs, and the small ones at the start of the run.
SortedInputs sorted_inputs(const Problem& problem, CaseRunner& runner, const Cases& planned,
                           const Survey& survey) {
    SortedInputs sorted{survey.passed, survey.failed};
    std::vector<Case> small;
    append_made(small, problem.take(planned, 0, std::min(planned.count, most_sorted)));
    const auto is_unfit = [](const Case& each) {
        return each.weight > heaviest_parent || !each.reference_fault.empty();
    };
    for (std::vector<Case>* cases : {&small, &sorted.passed, &sorted.failed})
        std::erase_if(*cases, is_unfit);
    const std::vector<Outcome> outcomes = runner.observe(small, after(sorting_time));
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        if (is_limit(outcomes[at].ending)) continue;
        const bool passes = runner.verdict(small[at], outcomes[at]) == Verdict::accepted;
        (passes ? sorted.passed : sorted.failed).push_back(std::move(small[at]));
    }
    return sorted;
}

/// Empty unless all of the cases run to their ends.
Reach reach_after(BranchRecorder& recorder, std::span<const Case> cases) {
    recorder.run(calls_of(cases));
    return recorder.has_ended() ? Reach{} : recorder.reach();
}

bool has_run(const Reach& reach, CodePoint point) {
    const auto found = reach.find(point);
    return found != reach.end() && found->second;
}

std::string line_of(std::string_view source, int number) {
    constexpr std::size_t most_bytes = 70;
    for (; number > 1; --number) take_until(source, '\n');
    return abridged(trimmed(first_line(source)), most_bytes);
}

Message branch_hint(const Judging& judging, CaseRunner& runner, const Cases& planned,
                    const Case& failed, const Survey& survey) {
    const auto [passed, others] = sorted_inputs(judging.problem, runner, planned, survey);
    if (passed.size() < fewest_passing) return {};
    std::unique_ptr<BranchRecorder> recorder = judging.start_recorder(runner.program());
    if (!recorder) return {};
    const Reach harmless = reach_after(*recorder, passed);
    std::vector<CodePoint> suspects;
    for (const auto& [point, is_reached] : reach_after(*recorder, {&failed, 1})) {
        if (is_reached && !has_run(harmless, point)) suspects.push_back(point);
    }
    for (const Case& other : std::span(others).last(std::min(others.size(), most_confirming))) {
        if (suspects.empty() || !(recorder = judging.start_recorder(runner.program()))) return {};
        const Reach reach = reach_after(*recorder, {&other, 1});
        std::erase_if(suspects, [&](CodePoint point) { return !has_run(reach, point); });
    }
    if (suspects.empty()) return {};
    // A whole line says more than the condition that leads to it.
    const auto line = std::ranges::find(suspects, 0, &CodePoint::branch);
    const CodePoint point = line != suspects.end() ? *line : suspects.front();
    const auto say = point.branch == 0 ? msg::cause_line : msg::cause_branch;
    return say(fs::path(judging.submission.name).filename().string(), point.line,
               counted(passed.size(), msg::inputs), line_of(judging.source, point.line));
}

}  // namespace

Message failing_branch_hint(const Judging& judging, CaseRunner& runner, const Cases& planned,
                            const Case& failed, const Survey& survey) {
    if (!runner.reuses_processes() || !judging.problem.description().has_reference) return {};
    try {
        return branch_hint(judging, runner, planned, failed, survey);
    } catch (const std::runtime_error&) {
        return {};  // The verdict does not rest on the further runs, so it stands.
    }
}

}  // namespace ricochet
