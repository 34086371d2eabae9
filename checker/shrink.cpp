#include "checker/shrink.h"

#include <algorithm>
#include <deque>

#include "problem/search/lighter_inputs.h"

namespace ricochet {
namespace {

/// Ever simpler cases that seem to fail alike.
class Shrinker {
public:
    Shrinker(CaseRunner& runner, const Problem& problem, const Finding& failure)
        : runner_(runner),
          problem_(problem),
          original_(failure.test_case),
          verdict_(runner.verdict(failure.test_case, failure.outcome)) {}

    std::uint64_t weight() const { return current().weight; }
    const std::deque<Case>& steps() const { return steps_; }

    /// Returns whether a case of the enumeration fails. Its first is then as simple as any.
    bool enumerate(const Enumeration& enumeration, Clock::time_point deadline) {
        return enumeration.weight < weight() && step(enumeration.cases, deadline).has_value();
    }

    /// First the choices that made the input are edited, as that keeps its structure.
    void take_edits(Clock::time_point deadline) {
        if (current().choices) {
            take_edits_of_one_kind(after((deadline - Clock::now()) / 2));
            Case without_choices = current();
            without_choices.choices.reset();
            steps_.push_back(std::move(without_choices));
        }
        take_edits_of_one_kind(deadline);
    }

    /// Looks for a lighter failure where no edit finds one, and edits each that it finds.
    void search_lighter(Clock::time_point deadline) {
        while (Clock::now() < deadline &&
               step(lighter_inputs(problem_.inputs(), current()), deadline))
            take_edits(deadline);
    }

private:
    void take_edits_of_one_kind(Clock::time_point deadline) {
        // Edits that just failed will mostly fail again, so each round goes on from the last hit.
        for (std::optional<std::uint64_t> start = 0; start;) {
            const Cases edits = problem_.inputs().smaller(current());
            const std::uint64_t offset = *start;
            const auto rotated = [&](std::uint64_t at) {
                return edits.at((offset + at) % edits.count);
            };
            start = step({edits.count, rotated}, deadline);
            if (start) start = (offset + *start) % edits.count;
        }
    }

    const Case& current() const { return steps_.empty() ? original_ : steps_.back(); }

    /// Passes over the candidates that the reference cannot answer.
    std::optional<Finding> first_failing(const Cases& candidates, Clock::time_point deadline) {
        for (std::uint64_t start = 0; Clock::now() <= deadline;) {
            const auto rest = [&](std::uint64_t at) { return candidates.at(start + at); };
            std::optional<Finding> found =
                runner_.probe({candidates.count - start, rest}, verdict_, deadline);
            if (!found) break;
            found->position += start;
            if (found->test_case.reference_fault.empty()) return found;
            start = found->position + 1;
        }
        return std::nullopt;
    }

    std::optional<std::uint64_t> step(const Cases& candidates, Clock::time_point deadline) {
        constexpr std::uint64_t most_steps = 256;
        constexpr std::uint64_t most_weight = 2'560'000;  // of all steps that are kept
        std::optional<Finding> found = first_failing(candidates, deadline);
        if (!found) return std::nullopt;
        const std::uint64_t most_kept =
            std::clamp<std::uint64_t>(most_weight / (found->test_case.weight + 1), 2, most_steps);
        while (steps_.size() >= most_kept) steps_.pop_front();
        steps_.push_back(std::move(found->test_case));
        return found->position;
    }

    CaseRunner& runner_;
    const Problem& problem_;
    const Case& original_;
    Verdict verdict_;
    std::deque<Case> steps_;
};

std::deque<Case> find_steps(CaseRunner& runner, const Problem& problem, const Finding& failure,
                            Seconds budget) {
    const bool costly = is_limit(failure.outcome.ending);
    if (costly) budget /= 4;
    const Clock::time_point halfway = after(budget / 2);
    const Clock::time_point deadline = after(budget);
    Shrinker shrinker(runner, problem, failure);
    const std::vector<Enumeration> enumerations = problem.inputs().enumerations();
    std::span untried(enumerations);
    // The smallest size makes edits needless whenever it fails. But at a process a case it can take
    // longer than the whole budget, and then it waits its turn.
    if (!untried.empty()) {
        if (shrinker.enumerate(untried.front(), halfway)) return shrinker.steps();
        if (costly && shrinker.weight() <= untried.front().weight) return {};
        if (Clock::now() < halfway) untried = untried.subspan(1);
    }
    shrinker.take_edits(deadline);
    for (const Enumeration& enumeration : untried) {
        if (shrinker.enumerate(enumeration, deadline)) return shrinker.steps();
    }
    // Mostly there is none, and proving that is not worth all of the time.
    if (!costly) shrinker.search_lighter(std::min(deadline, after(budget / 4)));
    return shrinker.steps();
}

}  // namespace

Finding shrink(CaseRunner& runner, const Problem& problem, Finding failure, Seconds budget) {
    const Verdict verdict = runner.verdict(failure.test_case, failure.outcome);
    const Clock::time_point deadline = after(budget / 2);
    const std::deque<Case> steps = find_steps(runner, problem, failure, budget);
    // Probes give up early, so the last steps may only be slow. Go back in growing strides.
    for (std::size_t back = 1; back <= steps.size(); back *= 2) {
        const Case& smaller = steps[steps.size() - back];
        Outcome outcome = runner.decide(smaller);
        if (runner.verdict(smaller, outcome) == verdict)
            return {failure.position, smaller, std::move(outcome)};
        // One that was only slow is followed by larger ones, each of which takes longer to say so.
        if (verdict == Verdict::time_limit ||
            (is_limit(failure.outcome.ending) && Clock::now() > deadline))
            break;
    }
    return failure;
}

}  // namespace ricochet
