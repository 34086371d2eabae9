#pragma once

#include <string>
#include <vector>

#include "report/report.h"

namespace ricochet {

struct NamedReport {
    std::string name;  ///< of its file, for errors
    Report report;
};

/// Adds the result of the same submission on other cases.
void combine_results(SubmissionResult& total, SubmissionResult part);

/// The report that one unsharded run would have given, timings aside. A single unsharded report
/// is returned as it is. Throws InputError when a shard is missing, doubled, cut short or from
/// another run.
Report merge_reports(std::vector<NamedReport> shards);

}  // namespace ricochet
