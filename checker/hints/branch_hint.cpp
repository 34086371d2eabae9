#include "checker/hints/branch_hint.h"

#include <algorithm>

#include "base/messages/causes.h"
#include "base/messages/packages.h"
#include "base/text.h"
#include "base/vectors.h"
#include "checker/hints/evidence.h"
#include "checker/source_line.h"

namespace ricochet {
namespace {

constexpr std::uint64_t most_sorted = 400;
constexpr std::size_t fewest_passing = 10;
/// Each further failing input needs a process of its own.
constexpr std::size_t most_confirming = 2;
constexpr Seconds sorting_time{1};
constexpr std::size_t shown_line_bytes = 70;

struct SortedInputs {
    std::vector<Case> passed;
    std::vector<Case> failed;
};

/// The survey's inputs, the small ones at the start of the run, and those next to the failing one.
SortedInputs sorted_inputs(const Problem& problem, CaseRunner& runner, const Cases& planned,
                           const Case& failed, const Survey& survey) {
    SortedInputs sorted{survey.passed, survey.failed};
    std::vector<Case> small;
    const Cases near = listed(neighbours_of(problem, failed));
    append_made(small, problem.take(near, 0, near.count));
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

class BranchHints {
public:
    BranchHints(const Judging& judging, const Program& program, const Case& failed,
                SortedInputs inputs)
        : judging_(judging), program_(program), failed_(failed), inputs_(std::move(inputs)) {}

    Message find() const {
        constexpr std::size_t first_few = 3;
        const std::span passed(inputs_.passed);
        if (passed.size() < fewest_passing) return {};
        const std::unique_ptr<BranchRecorder> recorder = judging_.start_recorder(program_);
        if (!recorder) return {};
        const Reach usual = reach_after(*recorder, passed.first(first_few));
        const Reach harmless = reach_after(*recorder, passed.subspan(first_few));
        const Message hint = only_when_failing(harmless, reach_after(*recorder, {&failed_, 1}));
        return hint.empty() ? never_when_failing(usual) : hint;
    }

private:
    Reach reach_of(std::span<const Case> cases) const {
        const std::unique_ptr<BranchRecorder> recorder = judging_.start_recorder(program_);
        return recorder ? reach_after(*recorder, cases) : Reach{};
    }

    template <typename Say>
    Message naming(Say say, int line, std::size_t inputs) const {
        return say(fs::path(judging_.submission.name).filename().string(), line,
                   counted(inputs, msg::inputs),
                   abridged(source_line(judging_.source, line), shown_line_bytes));
    }

    Message only_when_failing(const Reach& harmless, const Reach& with_failure) const {
        std::vector<CodePoint> suspects;
        for (const auto& [point, is_reached] : with_failure) {
            if (is_reached && !has_run(harmless, point)) suspects.push_back(point);
        }
        const std::span others(inputs_.failed);
        for (const Case& other : others.last(std::min(others.size(), most_confirming))) {
            if (suspects.empty()) break;
            const Reach reach = reach_of({&other, 1});
            std::erase_if(suspects, [&](CodePoint point) { return !has_run(reach, point); });
        }
        if (suspects.empty()) return {};
        // A whole line says more than the condition that leads to it.
        const auto line = std::ranges::find(suspects, 0, &CodePoint::branch);
        const CodePoint point = line != suspects.end() ? *line : suspects.front();
        return naming(point.branch == 0 ? msg::cause_line : msg::cause_branch, point.line,
                      inputs_.passed.size());
    }

    /// As when the answer is set only in a loop that the failing inputs never enter.
    Message never_when_failing(const Reach& usual) const {
        constexpr std::size_t fewest_failing = 6;
        std::vector<Case> failing = joined(inputs_.failed, {failed_});
        std::ranges::sort(failing, std::less{},
                          [](const Case& each) { return hash_of(each.arguments); });
        failing.erase(std::ranges::unique(failing, {}, &Case::arguments).begin(), failing.end());
        if (failing.size() < fewest_failing) return {};
        for (const auto& [point, is_reached] : reach_of(failing)) {
            const bool is_statement = source_line(judging_.source, point.line).size() > 1;
            if (!is_reached && point.branch == 0 && is_statement && has_run(usual, point))
                return naming(msg::cause_line_skipped, point.line, failing.size());
        }
        return {};
    }

    const Judging& judging_;
    const Program& program_;
    const Case& failed_;
    SortedInputs inputs_;
};

}  // namespace

Message failing_branch_hint(const Judging& judging, CaseRunner& runner, const Cases& planned,
                            const Case& failed, const Survey& survey) {
    if (!runner.reuses_processes() || !judging.problem.description().has_reference) return {};
    try {
        return BranchHints(judging, runner.program(), failed,
                           sorted_inputs(judging.problem, runner, planned, failed, survey))
            .find();
    } catch (const std::runtime_error&) {
        return {};  // The verdict does not rest on the further runs, so it stands.
    }
}

}  // namespace ricochet
