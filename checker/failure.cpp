#include "checker/failure.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/messages/causes.h"
#include "base/messages/checker.h"
#include "base/text.h"
#include "checker/printed_difference.h"
#include "report/wording/values.h"

namespace ricochet {
namespace {

constexpr std::size_t shown_output_bytes = 1000;

Message headline(const Submission& submission, const Message& cause, std::string_view details) {
    if (submission.language == nullptr) return cause;
    return with_place(cause, details, *submission.language, submission.name);
}

std::string in_users_terms(const Submission& submission, std::string_view text) {
    if (submission.language == nullptr) return std::string(text);
    return with_users_file(text, *submission.language, submission.name);
}

Message describe_returned(const Outcome& outcome) {
    return outcome.value ? brief(*outcome.value, columns_in_message) : outcome.text;
}

Message describe_wrong_answer(const Problem& problem, const Value& answer, const Outcome& outcome) {
    if (!problem.description().has_reference) {
        return msg::expected_type(to_string(problem.signature().result),
                                  describe_returned(outcome));
    }
    if (problem.signature().is_program() && outcome.value)
        return describe_wrong_output(problem, answer, *outcome.value);
    const std::string expected = brief(answer, columns_in_message);
    const std::string& against = problem.description().against;
    if (against.empty()) return msg::expected_got(expected, describe_returned(outcome));
    return msg::they_disagree(describe_returned(outcome), against, expected);
}

Message message_for(const Submission& submission, const Limits& limits, const Finding& finding) {
    const Outcome& outcome = finding.outcome;
    if (outcome.ending == Ending::returned) {
        return describe_wrong_answer(*submission.problem, finding.test_case.expected, outcome);
    }
    Message cause = describe_ending(outcome, limits);
    if (outcome.before_call) {
        cause = msg::before_call(cause, submission.problem->signature().name);
    }
    if (is_limit(outcome.ending) && outcome.details.empty()) return cause;
    return headline(submission, cause, outcome.details);
}

/// Whether `part`, or an array in it, is shorter than its place in `whole`.
bool is_cut_from(const Value& part, const Value& whole) {  // NOLINT(misc-no-recursion): arrays nest
    if (!part.is(Value::Kind::array) || !whole.is(Value::Kind::array)) return false;
    if (part.size() != whole.size()) return part.size() < whole.size();
    for (std::size_t at = 0; at < part.items().size(); ++at) {
        if (is_cut_from(part.item(at), whole.item(at))) return true;
    }
    return false;
}

}  // namespace

FailedCase describe_case(const Problem& problem, const Case& test_case) {
    FailedCase described{
        .id = test_case.id.empty() ? problem.convention().spell(test_case.arguments) : test_case.id,
        .arguments = test_case.arguments,
        .expected = test_case.expected,
        .drawing = problem.convention().draw(test_case.arguments)};
    std::ranges::transform(problem.signature().parameters, std::back_inserter(described.names),
                           &Parameter::name);
    if (problem.signature().is_program())
        described.input = problem.convention().write(test_case.arguments);
    return described;
}

Failure describe_failure(const Submission& submission, const Limits& limits, const Finding& finding,
                         const Case& original) {
    const Problem& problem = *submission.problem;
    const auto& [position, test_case, outcome, repeats] = finding;
    const std::string first_size = problem.convention().size_name(original.arguments);
    const bool shrunk = first_size != problem.convention().size_name(test_case.arguments);
    FailedCase failed = describe_case(problem, test_case);
    failed.position = position;
    if (shrunk) failed.shrunk_from = first_size;
    Failure failure{.test_case = std::move(failed),
                    .message = message_for(submission, limits, finding),
                    .details = abridged(in_users_terms(submission, outcome.details), 4000),
                    .output = abridged(outcome.output, shown_output_bytes),
                    .against = problem.description().against,
                    .several_answers = problem.comparison().allows_other_answers() ||
                                       problem.signature().result.scalar == Scalar::real};
    // The input is not the cause of what a line of the source did before it got any.
    if (outcome.before_call && !outcome.details.empty()) failure.test_case.reset();
    if (outcome.value) {
        failure.returned = *outcome.value;
        if (problem.signature().is_program())
            failure.difference =
                find_printed_difference(problem, test_case.expected, *outcome.value);
    } else if (outcome.ending == Ending::returned) {
        failure.returned = outcome.text;
    }
    return failure;
}

Message describe_warm_failure(const Problem& problem, const Case& test_case,
                              const Outcome& outcome) {
    const Message fault = outcome.ending == Ending::returned
                              ? describe_wrong_answer(problem, test_case.expected, outcome)
                              : outcome.text;
    return msg::failed_once_in_reuse(test_case.id,
                                     brief_input(test_case.arguments, problem.signature()), fault);
}

Failure describe_compile_error(const Submission& submission, std::string_view source,
                               const CompileError& error) {
    const Message cause = submission.language == nullptr
                              ? error.cause
                              : explain_compile_error(error, *submission.language,
                                                      {source, submission.problem->signature()});
    return {.message = headline(submission, cause, error.details),
            .details = in_users_terms(submission, error.details),
            .severity = Severity::common};
}

void add_sanitizer_report(Failure& failure, const Submission& submission,
                          const Outcome& sanitized) {
    // C's array was read to the expected length, but the sanitizers know where it really ends.
    if (submission.language->name == "c" && failure.test_case && sanitized.value &&
        is_cut_from(*sanitized.value, failure.returned_value())) {
        failure.message =
            describe_wrong_answer(*submission.problem, failure.test_case->expected, sanitized);
        failure.returned = *sanitized.value;
        failure.hint = {};
    }
    if (sanitized.ending != Ending::crashed || sanitized.details.empty()) return;
    const Message cause = headline(submission, sanitized.text, sanitized.details);
    const bool answered = !std::holds_alternative<std::monostate>(failure.returned);
    failure.details = in_users_terms(submission, sanitized.details);
    if (answered) {
        failure.hint = msg::cause_sanitizers(cause);
        failure.details =
            fmt::format("under the sanitizers: {}\n{}", cause.english(), failure.details);
    } else {
        failure.message = cause;
    }
}

}  // namespace ricochet
