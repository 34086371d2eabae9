#pragma once

#include <string>

#include "report/formats.h"
#include "report/report.h"

// The parts of the text format that Markdown and JUnit quote.

namespace ricochet {

/// One submission in full: its verdict, then its failure or what its pass covered.
std::string describe(const SubmissionResult& result, Style style = {});

/// What the passes covered, said once for all that covered the same; empty when there are none.
std::string describe_coverage(const Report& report);

}  // namespace ricochet
