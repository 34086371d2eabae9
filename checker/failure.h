#pragma once

#include "checker/submission.h"
#include "checker/sweep.h"

namespace ricochet {

/// A finding in the user's terms, with the user's file name. `original` is what it was shrunk from.
Failure describe_failure(const Submission& submission, const Problem& problem, const Limits& limits,
                         const Finding& finding, const Case& original);

Failure describe_compile_error(const Submission& submission, const Problem& problem,
                               std::string_view source, const CompileError& error);

/// Adds what the sanitizers saw on the same case, which has the line that a crash alone lacks.
void add_sanitizer_report(Failure& failure, const Submission& submission, const Outcome& sanitized);

}  // namespace ricochet
