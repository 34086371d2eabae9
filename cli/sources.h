#pragma once

#include <string>
#include <vector>

#include "base/files.h"
#include "cli/options.h"
#include "report/report.h"

namespace ricochet {

/// The source files that an operand names: itself, which may be a document, or those below it in
/// sorted order, with any folder that cannot be read. Sources that cannot be judged, or are
/// ignored, go to the report's `skipped`. Throws InputError if there is neither kind.
std::vector<fs::path> find_sources(const std::string& operand, Report& report,
                                   const RepositoryOptions& repository = {});

}  // namespace ricochet
