#include "checker/failure.h"

#include <fmt/format.h>

#include "base/text.h"
#include "value/json.h"

namespace ricochet {
namespace {

constexpr std::size_t shown_output_bytes = 1000;

std::string headline(const Submission& submission, std::string_view cause,
                     std::string_view details) {
    if (submission.language == nullptr) return std::string(cause);
    return located(cause, details, *submission.language, submission.name);
}

std::string in_users_terms(const Submission& submission, std::string_view text) {
    if (submission.language == nullptr) return std::string(text);
    return attributed(text, *submission.language, submission.name);
}

std::string message_for(const Submission& submission, const Limits& limits,
                        const Finding& finding) {
    const Outcome& outcome = finding.outcome;
    switch (outcome.ending) {
        case Ending::returned:
            return fmt::format("expected {}, got {}", write_json(finding.test_case.expected),
                               outcome.value ? write_json(*outcome.value) : outcome.text);
        case Ending::time_limit:
            return fmt::format("no answer within {:g} s", limits.time.count());
        case Ending::memory_limit:
            return fmt::format("needs over {} MiB of memory", limits.memory / mebibyte);
        case Ending::output_limit:
            return fmt::format("printed over {} MiB", limits.output / mebibyte);
        case Ending::crashed:
        case Ending::no_entry_point:
            break;
    }
    return headline(submission, outcome.text, outcome.details);
}

}  // namespace

Failure describe_failure(const Submission& submission, const Problem& problem, const Limits& limits,
                         const Finding& finding, const Case& original) {
    const auto& [position, test_case, outcome] = finding;
    const std::string first_size = problem.measure(original.arguments).name;
    const bool shrunk = first_size != problem.measure(test_case.arguments).name;
    Failure failure{.test_case = FailedCase{.id = test_case.id,
                                            .position = position,
                                            .arguments = test_case.arguments,
                                            .expected = test_case.expected,
                                            .drawing = problem.draw(test_case.arguments),
                                            .shrunk_from = shrunk ? first_size : ""},
                    .message = message_for(submission, limits, finding),
                    .details = abridged(in_users_terms(submission, outcome.details), 4000),
                    .output = abridged(outcome.output, shown_output_bytes)};
    if (outcome.value) {
        failure.actual = outcome.value->integer();
    } else if (outcome.ending == Ending::returned) {
        failure.actual = outcome.text;
    }
    return failure;
}

Failure describe_compile_error(const Submission& submission, const Problem& problem,
                               std::string_view source, const CompileError& error) {
    // Only what a compiler said needs explaining; the harness's own refusals say it all.
    const std::string cause =
        error.details.empty()
            ? error.cause
            : explain_missing_function(error.cause, source, problem.signature.name);
    return {.message = headline(submission, cause, error.details),
            .details = in_users_terms(submission, error.details)};
}

void add_sanitizer_report(Failure& failure, const Submission& submission,
                          const Outcome& sanitized) {
    if (sanitized.ending != Ending::crashed || sanitized.details.empty()) return;
    const std::string cause = headline(submission, sanitized.text, sanitized.details);
    const bool answered = !std::holds_alternative<std::monostate>(failure.actual);
    failure.details = in_users_terms(submission, sanitized.details);
    if (answered) {
        failure.details = fmt::format("under the sanitizers: {}\n{}", cause, failure.details);
    } else {
        failure.message = cause;
    }
}

}  // namespace ricochet
