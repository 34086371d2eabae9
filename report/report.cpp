#include "report/report.h"

#include <algorithm>
#include <stdexcept>

namespace ricochet {

std::string_view to_string(Verdict verdict) {
    return verdict_names.at(static_cast<std::size_t>(verdict));
}

Value Failure::returned_value() const {
    const auto* value = std::get_if<Value>(&returned);
    return value != nullptr ? *value : Value();
}

FailingVerdict::FailingVerdict(Verdict verdict) : verdict_(verdict) {
    if (verdict == Verdict::accepted) throw std::logic_error("a failure cannot be accepted");
}

std::optional<Verdict> SubmissionResult::verdict() const {
    if (const Failure* failed = failure()) return Verdict(failed->verdict);
    return coverage() != nullptr ? std::optional(Verdict::accepted) : std::nullopt;
}

Message SubmissionResult::error() const {
    const auto* unjudged = std::get_if<NoVerdict>(&judgement);
    return unjudged != nullptr ? unjudged->error : Message();
}

bool passed(const SubmissionResult& result) {
    const std::optional<Verdict> verdict = result.verdict();
    if (!verdict || (result.standing && result.standing->too_slow)) return false;
    if (result.expected.empty()) return verdict == Verdict::accepted;
    return std::ranges::count(result.expected, *verdict) > 0;
}

Severity severity_of(const SubmissionResult& result) {
    const Failure* failure = result.failure();
    // A file that should fail in another way is at odds with its folder on any input.
    const bool should_pass =
        result.expected.empty() || std::ranges::count(result.expected, Verdict::accepted) > 0;
    if (failure == nullptr || !should_pass) return Severity::common;
    return failure->severity.value_or(Severity::common);
}

bool is_partial_pass(const SubmissionResult& result) {
    return result.coverage() != nullptr && result.cases_run < result.coverage()->planned;
}

bool is_new_failure(const SubmissionResult& result) {
    return result.since_baseline &&
           result.since_baseline->state == SinceBaseline::State::new_failure;
}

bool is_known(const SubmissionResult& result) {
    return result.since_baseline && result.since_baseline->state == SinceBaseline::State::known;
}

bool is_mended(const SubmissionResult& result) {
    return result.since_baseline && result.since_baseline->state == SinceBaseline::State::mended;
}

bool fails_the_run(const SubmissionResult& result, Severity fail_on) {
    return !passed(result) && !is_known(result) && severity_of(result) <= fail_on;
}

}  // namespace ricochet
