#pragma once

#include "checker/submission.h"
#include "cli/problems.h"
#include "problem/recognition/source_clues.h"

// A file whose path and links name no problem.

namespace ricochet {

/// Whether the command line names one of that problem's cases or solvers, as a replay does.
bool options_imply_default_problem(const SubmissionOptions& options, const Problem& problem);

/// Whether the code shows that it is meant for the default problem, or else answers its first
/// example. The submission has that problem.
bool proves_default_problem(const Submission& submission, const SourceClues& code,
                            Problems& problems);

/// Throws InputError, with the catalog's likeliest problems.
[[noreturn]] void ask_for_problem(const fs::path& file, const SourceClues& code);

}  // namespace ricochet
