#pragma once

#include "checker/submission.h"
#include "runner/worker/outcome.h"

namespace ricochet {

// A file for a site with two runtimes of its language, such as CPython and PyPy, may have been
// meant for either. So a limit that it passes in the usual one does not accuse it yet.

/// Whether the other runtime must judge a submission that has ended so in the usual one.
bool calls_for_alternative_runtime(const Submission& submission, std::string_view source,
                                   const Outcome& outcome);

/// The same file for its language's other runtime, with a note that says so.
Submission on_alternative_runtime(Submission submission);

}  // namespace ricochet
