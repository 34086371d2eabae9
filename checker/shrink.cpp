#include "checker/shrink.h"

#include <deque>

namespace ricochet {
namespace {

/// Ever simpler cases that seem to fail alike.
class Descent {
public:
    Descent(CaseRunner& runner, const Problem& problem, const Finding& failure)
        : runner_(runner),
          problem_(problem),
          original_(failure.test_case),
          verdict_(runner.verdict(failure.test_case, failure.outcome)) {}

    std::uint64_t weight() const { return problem_.measure(current().arguments).weight; }
    const std::deque<Case>& steps() const { return steps_; }

    /// Returns whether a case of the enumeration fails. Its first is then as simple as any.
    bool enumerate(const Problem::Enumeration& enumeration, Clock::time_point deadline) {
        return enumeration.weight < weight() && step(enumeration.cases, deadline).has_value();
    }

    void descend(Clock::time_point deadline) {
        // Edits that just failed will mostly fail again, so each round goes on from the last hit.
        for (std::optional<std::uint64_t> start = 0; start;) {
            const Cases edits = problem_.smaller(current().arguments);
            const std::uint64_t offset = *start;
            const auto rotated = [&](std::uint64_t at) {
                return edits.at((offset + at) % edits.count);
            };
            start = step({edits.count, rotated}, deadline);
            if (start) start = (offset + *start) % edits.count;
        }
    }

private:
    const Case& current() const { return steps_.empty() ? original_ : steps_.back(); }

    std::optional<std::uint64_t> step(const Cases& candidates, Clock::time_point deadline) {
        constexpr std::size_t most_kept = 256;
        if (Clock::now() > deadline) return std::nullopt;
        std::optional<Finding> found = runner_.probe(candidates, verdict_, deadline);
        if (!found) return std::nullopt;
        if (steps_.size() == most_kept) steps_.pop_front();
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
    Descent descent(runner, problem, failure);
    std::span untried(problem.enumerations);
    // The smallest size spares the descent whenever it fails. But at a process a case it can take
    // longer than the whole budget, and then it waits its turn.
    if (!untried.empty()) {
        if (descent.enumerate(untried.front(), halfway)) return descent.steps();
        if (costly && descent.weight() <= untried.front().weight) return {};
        if (Clock::now() < halfway) untried = untried.subspan(1);
    }
    descent.descend(deadline);
    for (const Problem::Enumeration& enumeration : untried) {
        if (descent.enumerate(enumeration, deadline)) break;
    }
    return descent.steps();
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
        if (is_limit(failure.outcome.ending) && Clock::now() > deadline) break;
    }
    return failure;
}

}  // namespace ricochet
