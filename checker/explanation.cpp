#include "checker/explanation.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/interrupt.h"
#include "base/messages/checker.h"
#include "checker/failure.h"
#include "checker/hints/branch_hint.h"
#include "checker/hints/causes.h"
#include "checker/hints/hints.h"
#include "checker/magnitude.h"
#include "checker/severity.h"
#include "checker/shrink.h"
#include "checker/time_limit.h"

namespace ricochet {
namespace {

/// Of C and C++, only the build with sanitizers can tell the line at which loading stops.
void trace_loading(Judging& judging, Finding& finding) {
    const std::optional<Program> program = judging.take_sanitized_program();
    if (!program) return;
    Limits limits = judging.limits;
    limits.time = std::min(limits.time, Seconds(1));
    const Outcome traced =
        Executor(*program, judging.builder.workspace()).run_cold(finding.test_case.call(), limits);
    if (traced.before_call) finding.outcome.details = traced.details;
}

Failure describe_finding(const Judging& judging, const CaseRunner& runner, const Finding& finding,
                         const Case& original) {
    Failure failure = describe_failure(judging.submission, judging.limits, finding, original);
    const bool is_sanitized = runner.program().sanitized;
    const Verdict verdict = failure.verdict =
        is_sanitized ? Verdict::undefined_behaviour
                     : runner.verdict(finding.test_case, finding.outcome);
    if (is_sanitized &&
        (finding.outcome.ending == Ending::returned || is_limit(finding.outcome.ending))) {
        failure.message = msg::only_with_sanitizers(failure.message);
    }
    if (verdict == Verdict::time_limit) {
        failure.message = with_timed_out_size(failure.message, judging.problem, finding.test_case,
                                              runner.tally());
    }
    return failure;
}

Finding simplified(const Judging& judging, CaseRunner& runner, const Finding& failure) {
    const Seconds budget = judging.plan.shrink_budget;
    if (budget == Seconds::zero()) return failure;
    std::optional<Finding> readable =
        shrink_time_limit(judging.runnable(runner), failure, budget / 4);
    return readable ? *std::move(readable) : shrink(runner, judging.problem, failure, budget);
}

/// Two solutions cannot say that any order is right, so the user must.
void note_other_order(Judging& judging, const Finding& finding) {
    const std::optional<Value>& returned = finding.outcome.value;
    if (judging.problem.description().against.empty() || !returned) return;
    AnswerRule rule = judging.problem.comparison().rule();
    for (const char* name : {"unordered", "unordered-deep"}) {
        rule.order = parse_order(name, rule.is_for_programs());
        const bool is_same = same_answer(finding.test_case.expected, *returned, rule);
        if (!is_same && rule.is_for_programs()) return;
        if (!is_same) continue;
        judging.add_notes({msg::differ_in_order(name)});
        return;
    }
}

/// Returns the shrunk finding.
Finding shrink_and_hint(Judging& judging, CaseRunner& runner, const Finding& first,
                        Verdict verdict) {
    judging.say(fmt::format("{}, shrinking", to_string(verdict)));
    runner.focus_on(first);
    Finding finding = simplified(judging, runner, first);
    if (finding.outcome.value && finding.test_case.arguments != first.test_case.arguments) {
        judging.problem.oracle().confirm(finding.test_case);
    }
    Failure& failure = judging.result.judgement.emplace<Failure>(
        describe_finding(judging, runner, finding, first.test_case));
    if (verdict == Verdict::undefined_behaviour) return finding;
    note_other_order(judging, finding);
    if (verdict == Verdict::time_limit) judging.note_hot_lines(runner, finding.test_case.call());

    failure.hint = find_hint(runner, judging.problem, finding, first);
    if (is_limit(finding.outcome.ending)) return finding;
    if (std::optional<Program> program = judging.take_sanitized_program()) {
        add_sanitizer_report(failure, judging.submission,
                             judging.runner_for(*std::move(program)).decide(finding.test_case));
    }
    return finding;
}

/// Whether JavaScript's numbers are to blame on the failing input with the lowest numbers too.
bool is_only_past_safe_integers(const Judging& judging, const Program& program,
                                const Survey& survey) {
    const auto lowest = std::ranges::min_element(survey.failed, {}, greatest_input_number);
    return lowest == survey.failed.end() ||
           trace_cause(judging, program, *lowest, survey.passed).is_unsafe_integer;
}

/// Gives the failure its severity, and the cause in place of a guess if a run shows one.
void rate_failure(Judging& judging, CaseRunner& runner, const Cases& planned, const Finding& shrunk,
                  const Finding& first) {
    Failure& failure = std::get<Failure>(judging.result.judgement);
    if (!failure.test_case) {
        failure.severity = Severity::common;
        return;
    }
    const Survey survey = survey_ordinary_inputs(runner, judging.problem, planned, shrunk, first);
    const Cause cause = trace_cause(judging, runner.program(), shrunk.test_case, survey.passed);
    if (!cause.hint.empty()) failure.hint = cause.hint;
    if (failure.hint.empty() && failure.verdict == Verdict::wrong_answer)
        failure.hint = failing_branch_hint(judging, runner, planned, shrunk.test_case, survey);
    failure.sample = survey.sample;
    const bool was_shrunk =
        judging.plan.shrink_budget > Seconds::zero() && first.repeats == Finding::Repeats::always;
    if (!survey.fails_example && cause.is_unsafe_integer && was_shrunk &&
        is_only_past_safe_integers(judging, runner.program(), survey)) {
        failure.severity = Severity::limits;
    } else if (survey.fails_example || survey.is_common) {
        failure.severity = Severity::common;
    } else {
        failure.severity =
            needs_limits(judging.problem, shrunk, was_shrunk) ? Severity::limits : Severity::rare;
    }
}

}  // namespace

void explain_failure(Judging& judging, CaseRunner& runner, const Cases& planned, Finding finding) {
    const Outcome& outcome = finding.outcome;
    if (outcome.ending == Ending::no_entry_point) throw CompileError{outcome.text, outcome.details};
    const Verdict verdict = runner.verdict(finding.test_case, outcome);
    if (outcome.value) judging.problem.oracle().confirm(finding.test_case);
    if (outcome.before_call && outcome.details.empty()) trace_loading(judging, finding);
    judging.result.judgement = describe_finding(judging, runner, finding, finding.test_case);
    if (const Message origin = judging.problem.inputs().origin_of(finding.test_case);
        !origin.empty())
        judging.add_notes({origin});
    const bool by_chance = finding.repeats != Finding::Repeats::always;
    if (by_chance) judging.add_notes({msg::fails_by_chance()});
    const bool hangs_sanitized = runner.program().sanitized && is_limit(outcome.ending);
    try {
        const bool shrinks = !by_chance && !outcome.before_call && !hangs_sanitized;
        const Finding shrunk =
            shrinks ? shrink_and_hint(judging, runner, finding, verdict) : finding;
        if (judging.plan.rates_results) rate_failure(judging, runner, planned, shrunk, finding);
    } catch (const Interrupted&) {
        return;  // the verdict stands, with less to go on
    }
}

}  // namespace ricochet
