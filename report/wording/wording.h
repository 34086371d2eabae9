#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "report/report.h"
#include "report/wording/terminal.h"

// What the formats say about one result, so that all say the same. Every string is printable.

namespace ricochet {

/// Indexed by `Change`. These are also the values in JSON.
inline constexpr std::array<std::string_view, 6> change_names{
    "faster", "unchanged", "slower", "inconclusive", "added", "removed"};

/// Indexed by `SinceBaseline::State`. These are the values in JSON.
inline constexpr std::array<std::string_view, 3> state_names{"new", "known", "mended"};

Message name_of(Change change);

/// Whether both programs have the benchmark, so that it has a ratio.
bool in_both(const BenchmarkResult& benchmark);

struct TonedText {
    std::string text;
    Tone tone = Tone::plain;
};

struct Fact {
    std::string label;
    std::string text;
};

bool is_unjudged(const SubmissionResult& result);

/// Whether all that is known is that the file and the one given with --against answer differently.
bool is_disagreement(const SubmissionResult& result);

/// "AC", "AC (partial)", "WA (expected by folder name)", "AC (not WA)", "WA (new)" or "error".
TonedText verdict_phrase(const SubmissionResult& result, Style style = {});

/// "moved from old/a.py"; empty unless the baseline has the file under another path.
std::string former_path(const SubmissionResult& result, Style style);

/// What the verdict's code means, in a sentence or two.
std::string explain_verdict(const SubmissionResult& result, Style style);

/// One line on what went wrong; empty when nothing did.
std::string what_went_wrong(const SubmissionResult& result, Style style = {});

/// "common: it fails on 12 of 40 ordinary inputs (30%)"; empty for a failure that was not rated.
std::string explain_severity(const Failure& failure, Style style);

/// The time on cases without the sanitizers' pass, which only C and C++ have.
double comparable_seconds(const SubmissionResult& result);

/// "9,216 cases", or "75 of 9,216 cases" for a partial pass.
std::string cases_run(const SubmissionResult& result, Style style);

/// "9,216 cases in 1.25 s, 12.5 MiB"; for `UB`, the cases that passed and the one that failed.
std::string cases_and_time(const SubmissionResult& result, Style style = {});

/// "case 14, shrunk from 7x9"
std::string case_origin(const FailedCase& test_case, Style style);

/// Counts by family, the sizes that were enumerated, and how many different answers there were.
std::vector<Fact> coverage_facts(const Coverage& coverage, Style style);

/// The slowest case, and how many ran under the sanitizers.
std::vector<Fact> timing_facts(const Coverage& coverage, Style style);

}  // namespace ricochet
