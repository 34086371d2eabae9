#include "base/vectors.h"
#include "cli/output.h"
#include "cli/submissions.h"
#include "report/baseline.h"
#include "report/merge.h"

namespace ricochet {

ExitCode run_report(const Options& options) {
    check_output(options, joined(options.operands, {options.baseline}));
    std::vector<NamedReport> reports;
    reports.reserve(options.operands.size());
    for (const std::string& name : options.operands) reports.push_back({name, read_report(name)});
    Report report = merge_reports(std::move(reports));
    if (const std::optional<Report> baseline = read_baseline(options))
        compare_with_baseline(report, *baseline, options.baseline);
    const ExitCode code = deliver(report, options);
    if (report.complete && report.submissions.empty() && !report.skipped.empty())
        throw_nothing_judged(report.skipped.front());
    return code;
}

}  // namespace ricochet
