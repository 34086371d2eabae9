#include "report/wording/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "report/wording/quantities.h"

namespace ricochet {
namespace {

std::string expected_verdicts(const SubmissionResult& result) {
    std::vector<std::string> names;
    names.reserve(result.expected.size());
    for (const auto verdict : result.expected) names.emplace_back(to_string(verdict));
    return join(names, " or ");
}

/// "3 AC, 1 WA"
template <typename Kind>
std::string tally(const std::map<Kind, std::uint64_t>& counts) {
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [kind, count] : counts) {
        parts.push_back(fmt::format("{} {}", format_count(count), to_string(kind)));
    }
    return join(parts, ", ");
}

Summary benchmark_summary(const std::vector<BenchmarkResult>& benchmarks) {
    std::map<Change, std::uint64_t> changes;
    for (const auto& benchmark : benchmarks) ++changes[benchmark.change];
    const auto too_slow = std::ranges::count_if(benchmarks, &BenchmarkResult::too_slow);
    const auto all = counted(benchmarks.size(), "benchmark");
    if (too_slow > 0) {
        return {fmt::format("Failed: {} of {} slower than allowed", too_slow, all), tally(changes),
                Tone::bad};
    }
    if (changes.contains(Change::inconclusive)) {
        return {"Passed, but not every benchmark was conclusive", tally(changes), Tone::doubtful};
    }
    return {"Passed: no slowdown beyond the limit found in " + all, tally(changes), Tone::good};
}

Summary submission_summary(const std::vector<SubmissionResult>& results) {
    if (results.empty()) return {"Nothing to judge", "0 submissions"};
    std::map<Verdict, std::uint64_t> verdicts;
    std::uint64_t unjudged = 0;
    std::uint64_t too_slow = 0;
    bool expectations = false;
    for (const auto& result : results) {
        ++(result.verdict ? verdicts[*result.verdict] : unjudged);
        too_slow += result.standing && result.standing->too_slow;
        expectations |=
            std::ranges::count(result.expected, Verdict::accepted) < std::ssize(result.expected);
    }
    std::vector<std::string> counts;
    if (!verdicts.empty()) counts.push_back(tally(verdicts));
    if (too_slow > 0) counts.push_back(format_count(too_slow) + " slower than allowed");
    if (unjudged > 0) counts.push_back(format_count(unjudged) + " not judged");

    const auto all = counted(results.size(), "submission");
    if (const auto failures = results.size() - std::ranges::count_if(results, passed)) {
        return {fmt::format("Failed: {} of {}", format_count(failures), all), join(counts, ", "),
                Tone::bad};
    }
    return {fmt::format("Passed: {}{}", all, expectations ? " with the expected verdict" : ""),
            join(counts, ", "), Tone::good};
}

}  // namespace

std::string_view to_string(Change change) {
    return change_names.at(static_cast<std::size_t>(change));
}

bool in_both(const BenchmarkResult& benchmark) {
    return benchmark.change != Change::added && benchmark.change != Change::removed;
}

Phrase verdict_phrase(const SubmissionResult& result) {
    if (!result.verdict) return {"error", Tone::doubtful};
    const std::string name(to_string(*result.verdict));
    const bool accepted = result.verdict == Verdict::accepted;
    if (passed(result)) return {accepted ? name : name + " (expected)", Tone::good};
    if (result.expected.empty() || std::ranges::count(result.expected, Verdict::accepted) > 0) {
        return {name, Tone::bad};
    }
    return {fmt::format("{} (not {})", name, expected_verdicts(result)), Tone::bad};
}

std::string complaint(const SubmissionResult& result) {
    if (!result.verdict) return printable(result.error.substr(0, result.error.find('\n')));
    if (result.failure) {
        // The path stands beside the complaint, so its folder need not be said again.
        const auto& message = result.failure->message;
        const auto folder = message.starts_with(result.path + ':') ? result.path.rfind('/') + 1 : 0;
        return printable(message.substr(folder));
    }
    if (result.standing && result.standing->too_slow) {
        return format_speed(result.standing->ratio) + ", more than --max-slowdown allows";
    }
    if (passed(result) || result.expected.empty()) return "";
    return "its folder expects " + expected_verdicts(result);
}

std::string effort(const SubmissionResult& result) {
    auto text = counted(result.cases_run, "case") + " in " + format_seconds(result.run_seconds);
    if (result.peak_memory_bytes > 0) text += ", " + format_bytes(result.peak_memory_bytes);
    return text;
}

std::string case_origin(const FailedCase& test_case) {
    const auto shrunk =
        test_case.shrunk_from.empty() ? "" : ", shrunk from " + test_case.shrunk_from;
    // An id that spells a large board is long, and whole in the replay command.
    return "case " + clip(printable(test_case.id), 48) + printable(shrunk);
}

std::vector<Fact> coverage_facts(const Coverage& coverage) {
    std::vector<std::string> families;
    std::vector<std::string> exhausted;
    std::vector<std::string> begun;
    families.reserve(coverage.families.size());
    for (const auto& [family, count] : coverage.families) {
        families.push_back(fmt::format("{} {}", printable(family), format_count(count)));
    }
    for (const auto& [size, boards] : coverage.sizes) {
        const auto total = format_count(boards.total);
        if (boards.run >= boards.total) {
            exhausted.push_back(fmt::format("{} (all {})", printable(size), total));
        } else {
            begun.push_back(
                fmt::format("{} ({} of {})", printable(size), format_count(boards.run), total));
        }
    }
    std::vector<Fact> facts{{"families", join(families, ", ")},
                            {"exhausted", join(exhausted, ", ")},
                            {"begun", join(begun, ", ")}};
    std::erase_if(facts, [](const Fact& fact) { return fact.text.empty(); });
    return facts;
}

std::vector<Fact> effort_facts(const Coverage& coverage) {
    std::vector<Fact> facts;
    if (!coverage.slowest_case.empty()) {
        facts.push_back(
            {"slowest", fmt::format("{} on {}", format_seconds(coverage.slowest_seconds),
                                    printable(coverage.slowest_case))});
    }
    if (coverage.sanitized > 0) facts.push_back({"sanitized", counted(coverage.sanitized, "case")});
    return facts;
}

std::string title(const Report& report) {
    auto command = "ricochet " + printable(report.command);
    if (report.shard.count == 1) return command;
    return fmt::format("{}, shard {}/{}", command, report.shard.index, report.shard.count);
}

std::string settings_line(const Report& report) {
    std::vector<std::string> settings;
    settings.reserve(report.settings.size());
    for (const auto& [name, value] : report.settings) {
        settings.push_back(fmt::format("{} {}", name, value));
    }
    return printable(join(settings, ", "));
}

Summary summary(const Report& report) {
    auto result = report.benchmarks.empty() ? submission_summary(report.submissions)
                                            : benchmark_summary(report.benchmarks);
    if (report.complete) return result;
    if (result.tone == Tone::bad)
        return {"Interrupted. " + result.headline, result.tally, Tone::bad};
    return {"Interrupted before any failure: the run is incomplete", result.tally, Tone::doubtful};
}

std::string winner(const Report& report) {
    const auto results = ranked(report);
    std::vector<std::string> leaders;
    std::string margin;
    for (const auto* result : results) {
        if (!result->standing || result->standing->rank != 1) continue;
        leaders.push_back(printable(result->path));
        if (result == results.front()) continue;
        margin = fmt::format(": {} than {}", format_speed(result->standing->ratio),
                             printable(results.front()->path));
    }
    if (results.size() < 2 || leaders.empty()) return "";
    if (leaders.size() > 1) return "A tie for first place: " + join(leaders, ", ");
    return leaders.front() + " is the fastest" + margin;
}

std::vector<const SubmissionResult*> ranked(const Report& report) {
    std::vector<const SubmissionResult*> results;
    for (const auto& result : report.submissions) {
        if (result.standing) results.push_back(&result);
    }
    return results;
}

}  // namespace ricochet
