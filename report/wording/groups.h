#pragma once

#include <string>
#include <vector>

#include "report/formats.h"

// A report of many files, sorted into what its reader wants to see together.

namespace ricochet {

/// Whether the submissions solve more than one problem.
bool is_repository(const Report& report);

/// "42885 Lifeboats", or in Korean "42885 구명보트 / Lifeboats".
std::string problem_name(const SubmissionResult& result, Style style);

/// The name of the problem that all submissions solve. Empty for a repository.
std::string only_problem_name(const Report& report, Style style);

struct ProblemGroup {
    std::string name;
    std::vector<const SubmissionResult*> failed;
    std::vector<const SubmissionResult*> known;  ///< the failures that the baseline has too
    std::vector<const SubmissionResult*> passed;
};

/// The problems and files with a failure come first, by severity. Otherwise all keep the order of
/// the report.
std::vector<ProblemGroup> group_by_problem(const Report& report, Style style);

/// "2 of 5 files failed", "3 files passed"
std::string outcome_of(const ProblemGroup& group, Style style);

/// Files of which the same is said. Every string is printable.
struct FileGroup {
    std::string text;
    std::vector<std::string> paths;
};

/// The notes of the files that passed or were ranked. A failure is shown with its own.
std::vector<FileGroup> group_notes(const Report& report, Style style);

/// The skipped files by reason, the most common first.
std::vector<FileGroup> group_skipped(const Report& report, Style style);

/// The folder that several paths share, with its slash, if it is long enough to say only once.
std::string shared_folder(const std::vector<std::string_view>& paths);

}  // namespace ricochet
