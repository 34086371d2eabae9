#include "checker/hints/hints.h"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "checker/hints/theories.h"

namespace ricochet {
namespace {

/// Most hints take milliseconds. Those for a time limit wait for several runs to time out.
constexpr Seconds hint_budget{3};
constexpr Seconds hint_budget_for_limits{15};

/// The more that a theory says, the earlier it stands.
constexpr std::array general_theories{wrapped_answer_hint, off_by_one_hint, wrong_order_hint,
                                      failing_inputs_hint};

std::string first_supported(Evidence& evidence, const Trials& trials) {
    const Problem& problem = evidence.problem();
    const Trial& failure = evidence.failure();
    const bool limited = is_limit(failure.outcome.ending);
    std::string hint = limited ? "" : printed_answer_hint(evidence);
    if (hint.empty()) hint = problem.hint(failure.test_case, failure.outcome, trials);
    if (!hint.empty() || limited || problem.description().has_own_hints) return hint;
    for (const auto theory : general_theories) {
        hint = theory(evidence);
        if (!hint.empty()) break;
    }
    return hint;
}

}  // namespace

std::string find_hint(CaseRunner& runner, const Problem& problem, const Finding& shrunk,
                      const Finding& first) {
    if (!problem.description().has_reference) return {};
    const Clock::time_point deadline =
        after(is_limit(shrunk.outcome.ending) ? hint_budget_for_limits : hint_budget);
    const Trials trials = [&](std::span<const Case> cases) {
        return runner.observe(cases, deadline);
    };
    try {
        Evidence evidence(runner, problem, shrunk, first, deadline);
        std::string hint = first_supported(evidence, trials);
        const std::string& against = problem.description().against;
        if (hint.empty() || against.empty()) return hint;
        return fmt::format("if {} is right, {}", against, hint);
    } catch (const std::runtime_error&) {
        return {};  // The verdict does not rest on the further cases, so it stands.
    }
}

}  // namespace ricochet
