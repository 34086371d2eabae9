#pragma once

#include <optional>
#include <string>

#include "report/formats.h"
#include "report/wording/tables.h"

// The parts of the text format, which Markdown and JUnit quote. Each is whole lines, or empty.

namespace ricochet {

/// One submission in full: its verdict, then its failure or what its pass covered, and its notes.
std::string describe(const SubmissionResult& result, Style style = {});

/// A failure among many: without its stack trace and its output, and with less room for values.
std::string describe_briefly(const SubmissionResult& result, Style style = {});

/// A verdict as soon as it is known, while other files are still being judged.
std::string describe_in_a_line(const SubmissionResult& result, Style style = {});

/// What `run` saw of a submission on one input.
struct SingleRun {
    SubmissionResult result;
    FailedCase test_case;  ///< without an expected value if the problem has no reference
    std::string against;
    Value returned;
    std::string output;             ///< whole
    std::optional<double> seconds;  ///< nothing if it never ran
};

/// All that it printed, then the verdict, both answers, the time and the memory.
std::string describe_run(const SingleRun& run, Style style = {});

/// What the passes covered, said once for all that covered the same.
std::string describe_coverage(const Report& report, Style style = {});

/// What the verdicts of the failures mean.
std::string describe_verdicts(const Report& report, Style style = {});

/// A line for each mended file under a heading, and the same for the known failures. Of many of
/// those, only the edited ones are named.
std::string describe_changes(const Report& report, Style style = {});

/// A repository's passes: a line for each of a few, or else their count.
std::string describe_passes(const Report& report, Style style = {});

/// Each note of the files that passed, once, with some of those files.
std::string describe_notes(const Report& report, Style style = {});

/// How many files were skipped for each reason, with some of them.
std::string describe_skipped(const Report& report, Style style = {});

/// A bar for each size.
std::string growth_text(const Growth& growth, Style style);

std::string table_text(Table table, Style style);

}  // namespace ricochet
