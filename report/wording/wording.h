#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "report/report.h"
#include "report/wording/terminal.h"

// What the formats say about a report, so that all say the same. Every string is printable.

namespace ricochet {

/// Indexed by `Change`. These are also the values in JSON.
inline constexpr std::array<std::string_view, 6> change_names{
    "faster", "unchanged", "slower", "inconclusive", "added", "removed"};

std::string_view to_string(Change change);

/// Whether both programs have the benchmark, so that it has a ratio.
bool in_both(const BenchmarkResult& benchmark);

struct Phrase {
    std::string text;
    Tone tone = Tone::plain;
};

struct Summary {
    std::string headline;  ///< as in "Failed: 1 of 4 submissions"
    std::string tally;     ///< as in "3 AC, 1 WA"
    Tone tone = Tone::plain;
};

struct Fact {
    std::string label;
    std::string text;
};

/// "AC", "WA (expected)", "AC (not WA)" or "error".
Phrase verdict_phrase(const SubmissionResult& result);

/// One line on what went wrong; empty when nothing did.
std::string complaint(const SubmissionResult& result);

/// "9,216 cases in 1.25 s, 12.5 MiB"
std::string effort(const SubmissionResult& result);

/// "case 14, shrunk from 7x9"
std::string case_origin(const FailedCase& test_case);

/// Counts by family, and the sizes that were enumerated.
std::vector<Fact> coverage_facts(const Coverage& coverage);

/// The slowest case, and how many ran under the sanitizers.
std::vector<Fact> effort_facts(const Coverage& coverage);

/// "ricochet judge", with the shard if there are several.
std::string title(const Report& report);

/// "seed 7, time limit 10"
std::string settings_line(const Report& report);

/// The closing line: how the command went as a whole.
Summary summary(const Report& report);

/// Who won `compare`, or tied for first place; empty unless several were ranked.
std::string winner(const Report& report);

/// The submissions that `compare` ranked, in the order given: the first is the baseline.
std::vector<const SubmissionResult*> ranked(const Report& report);

}  // namespace ricochet
