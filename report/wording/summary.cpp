#include "report/wording/summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/messages/baseline.h"
#include "base/messages/report.h"
#include "base/messages/skips.h"
#include "base/text.h"
#include "report/wording/quantities.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

Message name_of(Verdict verdict) {
    return to_string(verdict);
}

/// "3 AC", "1 WA"
template <typename Kind>
std::vector<std::string> tally(const std::map<Kind, std::uint64_t>& counts, Style style) {
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [kind, count] : counts) {
        parts.push_back(say(style, msg::count_of_kind(format_count(count), name_of(kind))));
    }
    return parts;
}

Summary benchmark_summary(const std::vector<BenchmarkResult>& benchmarks, Style style) {
    std::map<Change, std::uint64_t> changes;
    for (const auto& benchmark : benchmarks) ++changes[benchmark.change];
    const auto too_slow = std::ranges::count_if(benchmarks, &BenchmarkResult::too_slow);
    const auto all = say(style, counted(benchmarks.size(), msg::benchmarks));
    const auto counts = join(tally(changes, style), ", ");
    if (too_slow > 0) {
        return {say(style, msg::summary_too_slow(too_slow, all)), counts, Tone::bad};
    }
    if (changes.contains(Change::inconclusive)) {
        return {say(style, msg::summary_inconclusive()), counts, Tone::doubtful};
    }
    return {say(style, msg::summary_no_slowdown(all)), counts, Tone::good};
}

std::uint64_t count_interrupted(const Report& report) {
    return std::ranges::count(report.skipped, msg::skip_interrupted(), &SkippedFile::reason);
}

std::string submission_tally(const Report& report, Style style) {
    std::map<Verdict, std::uint64_t> verdicts;
    std::uint64_t unjudged = 0;
    std::uint64_t partial = 0;
    std::uint64_t too_slow = 0;
    for (const auto& result : report.submissions) {
        const std::optional<Verdict> verdict = result.verdict();
        ++(!verdict ? unjudged : is_partial_pass(result) ? partial : verdicts[*verdict]);
        too_slow += result.standing && result.standing->too_slow;
    }
    const auto skipped = report.skipped.size() - count_interrupted(report);
    auto counts = tally(verdicts, style);
    if (report.submissions.empty()) counts.push_back(say(style, counted(0, msg::submissions)));
    if (partial > 0) counts.push_back(say(style, msg::partial_count(format_count(partial))));
    if (too_slow > 0) counts.push_back(say(style, msg::too_slow_count(format_count(too_slow))));
    if (unjudged > 0) counts.push_back(say(style, msg::not_judged_count(format_count(unjudged))));
    if (skipped > 0) counts.push_back(say(style, msg::skipped_count(format_count(skipped))));
    return join(counts, ", ");
}

/// "3 AC, 1 WA; 0 new, 1 known, 2 mended; 4 remembered"
std::string whole_tally(const Report& report, Style style) {
    const auto count = [&](auto is_one) {
        return format_count(std::ranges::count_if(report.submissions, is_one));
    };
    std::vector parts{submission_tally(report, style)};
    if (!report.baseline.empty()) {
        parts.push_back(say(
            style, msg::baseline_tally(count(is_new_failure), count(is_known), count(is_mended))));
    }
    if (std::ranges::any_of(report.submissions, &SubmissionResult::remembered))
        parts.push_back(say(style, msg::remembered_count(count(&SubmissionResult::remembered))));
    return join(parts, "; ");
}

TonedText baseline_headline(const std::vector<SubmissionResult>& results, Style style) {
    const auto all = say(style, counted(results.size(), msg::submissions));
    if (const auto failures = std::ranges::count_if(results, is_new_failure); failures > 0) {
        return {say(style, msg::summary_new_failures(counted(failures, msg::new_failures), all)),
                Tone::bad};
    }
    const auto unjudged = std::ranges::count_if(results, [](const SubmissionResult& result) {
        return is_unjudged(result) && !is_known(result);
    });
    if (unjudged == 0) return {say(style, msg::summary_nothing_new(all)), Tone::good};
    return {say(style, msg::summary_not_judged(format_count(unjudged), all)), Tone::doubtful};
}

TonedText submission_headline(const std::vector<SubmissionResult>& results, Style style) {
    if (results.empty()) return {say(style, msg::summary_empty())};
    const auto all = say(style, counted(results.size(), msg::submissions));
    const auto unjudged = std::ranges::count_if(results, is_unjudged);
    const auto failures = std::ssize(results) - std::ranges::count_if(results, passed) - unjudged;
    if (failures > 0 && failures == std::ranges::count_if(results, is_disagreement)) {
        return {say(style, msg::summary_answers_differ(format_count(failures), all)), Tone::bad};
    }
    if (failures > 0) {
        return {say(style, msg::summary_failed(format_count(failures), all)), Tone::bad};
    }
    if (unjudged > 0) {
        return {say(style, msg::summary_not_judged(format_count(unjudged), all)), Tone::doubtful};
    }
    const bool expectations = std::ranges::any_of(results, [](const SubmissionResult& result) {
        return std::ranges::count(result.expected, Verdict::accepted) < std::ssize(result.expected);
    });
    return {expectations ? say(style, msg::summary_as_expected(all))
                         : say(style, msg::summary_passed(all)),
            Tone::good};
}

Summary submission_summary(const Report& report, Style style) {
    const bool is_compared = !report.baseline.empty() && !report.submissions.empty();
    auto [headline, tone] =
        (is_compared ? baseline_headline : submission_headline)(report.submissions, style);
    return {std::move(headline), whole_tally(report, style), tone};
}

}  // namespace

Summary summary(const Report& report, Style style) {
    auto result = report.benchmarks.empty() ? submission_summary(report, style)
                                            : benchmark_summary(report.benchmarks, style);
    if (report.complete) return result;
    if (result.tone == Tone::bad) {
        result.headline = say(style, msg::summary_interrupted(result.headline));
    } else {
        result.headline = say(style, msg::summary_incomplete());
        result.tone = Tone::doubtful;
    }
    if (const auto left = count_interrupted(report); left > 0) {
        result.headline =
            say(style, msg::summary_with_unjudged(result.headline, counted(left, msg::files)));
    }
    return result;
}

std::string title(const Report& report, Style style) {
    auto command = "ricochet " + printable(report.command);
    if (report.shard.count == 1) return command;
    return say(style, msg::title_with_shard(command, report.shard.index, report.shard.count));
}

std::string setting_name(const std::string& key, Style style) {
    return say(style, Message::find("setting_" + replaced(key, " ", "_")).value_or(key));
}

std::string settings_line(const Report& report, Style style) {
    std::vector<std::string> settings;
    settings.reserve(report.settings.size());
    for (const auto& [name, value] : report.settings) {
        settings.push_back(fmt::format("{} {}", setting_name(name, style), value));
    }
    return printable(join(settings, ", "));
}

std::string winner(const Report& report, Style style) {
    const auto results = ranked(report);
    std::vector<std::string> leaders;
    std::string advantage;
    for (const auto* result : results) {
        if (!result->standing || result->standing->rank != 1) continue;
        leaders.push_back(printable(result->path));
        if (result != results.front()) advantage = format_ratio(result->standing->ratio, style);
    }
    if (results.size() < 2 || leaders.empty()) return "";
    if (leaders.size() > 1) return say(style, msg::tie_for_first(join(leaders, ", ")));
    if (advantage.empty()) return say(style, msg::fastest(leaders.front()));
    return say(style,
               msg::fastest_by(leaders.front(), advantage, printable(results.front()->path)));
}

std::vector<const SubmissionResult*> ranked(const Report& report) {
    std::vector<const SubmissionResult*> results;
    for (const auto& result : report.submissions) {
        if (result.standing) results.push_back(&result);
    }
    return results;
}

}  // namespace ricochet
