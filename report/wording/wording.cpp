#include "report/wording/wording.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/messages/baseline.h"
#include "base/messages/common.h"
#include "base/messages/report.h"
#include "base/messages/severity.h"
#include "base/text.h"
#include "report/wording/quantities.h"

namespace ricochet {
namespace {

Message expected_verdicts(const SubmissionResult& result) {
    Message names;
    for (const Verdict verdict : result.expected)
        names = names.empty() ? to_string(verdict) : msg::either(names, to_string(verdict));
    return names;
}

/// An id that spells a large input is long, and whole in the replay command.
std::string short_id(const FailedCase& test_case) {
    return clip(printable(trimmed(test_case.id)), 48);
}

Message meaning_of(Verdict verdict) {
    static constexpr std::array meanings{msg::means_accepted,      msg::means_wrong_answer,
                                         msg::means_time_limit,    msg::means_memory_limit,
                                         msg::means_output_limit,  msg::means_runtime_error,
                                         msg::means_compile_error, msg::means_undefined_behaviour};
    return meanings.at(static_cast<std::size_t>(verdict))();
}

TonedText phrase_without_baseline(const SubmissionResult& result, Style style) {
    const std::optional<Verdict> verdict = result.verdict();
    if (!verdict) return {say(style, msg::error()), Tone::doubtful};
    const std::string name(to_string(*verdict));
    const bool accepted = verdict == Verdict::accepted;
    if (passed(result) && is_partial_pass(result))
        return {say(style, msg::partial_verdict(name)), Tone::doubtful};
    if (passed(result))
        return {accepted ? name : say(style, msg::verdict_expected_by_folder(name)), Tone::good};
    if (result.expected.empty() || std::ranges::count(result.expected, Verdict::accepted) > 0) {
        return {name, Tone::bad};
    }
    return {say(style, msg::verdict_not_expected(name, expected_verdicts(result))), Tone::bad};
}

}  // namespace

Message name_of(Change change) {
    static constexpr std::array names{msg::faster,       msg::unchanged, msg::slower,
                                      msg::inconclusive, msg::added,     msg::removed};
    return names.at(static_cast<std::size_t>(change))();
}

bool in_both(const BenchmarkResult& benchmark) {
    return benchmark.change != Change::added && benchmark.change != Change::removed;
}

bool is_unjudged(const SubmissionResult& result) {
    return !result.verdict();
}

bool is_disagreement(const SubmissionResult& result) {
    return result.verdict() == Verdict::wrong_answer && !passed(result) &&
           !result.failure()->against.empty();
}

TonedText verdict_phrase(const SubmissionResult& result, Style style) {
    TonedText phrase = phrase_without_baseline(result, style);
    if (!result.since_baseline) return phrase;
    if (is_new_failure(result)) return {say(style, msg::verdict_new(phrase.text)), phrase.tone};
    if (is_mended(result)) return {say(style, msg::verdict_mended(phrase.text)), phrase.tone};
    const auto known =
        result.since_baseline->edited ? msg::verdict_known_edited : msg::verdict_known;
    return {say(style, known(phrase.text)), Tone::doubtful};
}

std::string former_path(const SubmissionResult& result, Style style) {
    if (!result.since_baseline || result.since_baseline->moved_from.empty()) return "";
    return say(style, msg::moved_from(result.since_baseline->moved_from));
}

std::string explain_verdict(const SubmissionResult& result, Style style) {
    const std::optional<Verdict> verdict = result.verdict();
    if (!verdict) return say(style, msg::means_not_judged());
    if (is_partial_pass(result)) {
        return say(style, msg::means_partial_pass());
    }
    if (!is_disagreement(result)) return say(style, meaning_of(*verdict));
    return say(style, msg::means_disagreement(printable(result.failure()->against)));
}

std::string what_went_wrong(const SubmissionResult& result, Style style) {
    if (!result.verdict()) return printable(first_line(result.error().in(style.language)));
    if (result.failure()) {
        // The path stands beside this line, so its folder need not be said again.
        const std::string message = result.failure()->message.in(style.language);
        const auto folder = message.starts_with(result.path + ':') ? result.path.rfind('/') + 1 : 0;
        return printable(message.substr(folder));
    }
    if (result.standing && result.standing->too_slow) {
        for (const auto& workload : result.standing->workloads) {
            if (workload.name != result.standing->failed_workload) continue;
            return say(style, msg::over_max_workload_slowdown(format_ratio(workload.ratio, style),
                                                              printable(workload.name)));
        }
        return say(style, msg::over_max_slowdown(format_ratio(result.standing->ratio, style)));
    }
    if (passed(result) || result.expected.empty()) return "";
    return say(style, msg::folder_expects(expected_verdicts(result)));
}

std::string explain_severity(const Failure& failure, Style style) {
    if (!failure.severity) return "";
    const auto [tried, failed] = failure.sample;
    if (failure.severity == Severity::limits) return say(style, msg::severity_limits());
    if (failure.severity == Severity::rare) {
        return say(style, tried == 0
                              ? msg::severity_rare_unsampled()
                              : msg::severity_rare(format_count(failed), format_count(tried)));
    }
    if (failed == 0) {
        return say(style, failure.test_case ? msg::severity_on_example() : msg::severity_always());
    }
    return say(style, msg::severity_common(format_count(failed), format_count(tried),
                                           format_count((100 * failed + tried / 2) / tried)));
}

double comparable_seconds(const SubmissionResult& result) {
    return std::max(result.run_seconds - result.sanitizer_seconds, 0.0);
}

std::string cases_run(const SubmissionResult& result, Style style) {
    if (!is_partial_pass(result)) return say(style, counted(result.cases_run, msg::cases));
    return say(style, msg::part_of(format_count(result.cases_run),
                                   counted(result.coverage()->planned, msg::cases)));
}

std::string cases_and_time(const SubmissionResult& result, Style style) {
    if (result.verdict() == Verdict::undefined_behaviour && result.failure()) {
        if (const std::optional<FailedCase>& tripped = result.failure()->test_case) {
            return say(style, msg::tripped_sanitizers(counted(result.cases_run, msg::cases),
                                                      short_id(*tripped)));
        }
    }
    auto text = say(style, msg::cases_in_time(cases_run(result, style),
                                              format_seconds(comparable_seconds(result))));
    if (result.peak_memory_bytes > 0) text += ", " + format_bytes(result.peak_memory_bytes);
    return text;
}

std::string case_origin(const FailedCase& test_case, Style style) {
    const auto id = short_id(test_case);
    if (test_case.shrunk_from.empty()) return say(style, msg::named_case(id));
    return say(style, msg::shrunk_case(id, test_case.shrunk_from));
}

std::vector<Fact> coverage_facts(const Coverage& coverage, Style style) {
    std::vector<std::string> families;
    std::vector<std::string> exhausted;
    std::vector<std::string> begun;
    families.reserve(coverage.families.size());
    for (const auto& [family, count] : coverage.families) {
        families.push_back(fmt::format("{} {}", printable(family), format_count(count)));
    }
    for (const auto& [size, inputs] : coverage.sizes) {
        const Message name = inputs.name.empty() ? size : inputs.name;
        const auto total = format_count(inputs.total);
        if (inputs.run >= inputs.total) {
            exhausted.push_back(say(style, msg::size_exhausted(name, total)));
        } else {
            begun.push_back(say(style, msg::size_begun(name, format_count(inputs.run), total)));
        }
    }
    std::vector<Fact> facts{{say(style, msg::families()), join(families, ", ")},
                            {say(style, msg::exhausted()), join(exhausted, ", ")},
                            {say(style, msg::begun()), join(begun, ", ")}};
    std::erase_if(facts, [](const Fact& fact) { return fact.text.empty(); });
    if (coverage.answers > 0) {
        facts.push_back({say(style, msg::answers()),
                         say(style, msg::different_answers(format_count(coverage.answers)))});
    }
    return facts;
}

std::vector<Fact> timing_facts(const Coverage& coverage, Style style) {
    std::vector<Fact> facts;
    if (!coverage.slowest_case.empty()) {
        facts.push_back({say(style, msg::slowest()),
                         say(style, msg::time_on_input(format_seconds(coverage.slowest_seconds),
                                                       printable(coverage.slowest_case)))});
    }
    if (coverage.sanitized > 0) {
        facts.push_back(
            {say(style, msg::sanitized()), say(style, counted(coverage.sanitized, msg::cases))});
    }
    return facts;
}

}  // namespace ricochet
