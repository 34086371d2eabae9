#include <fmt/format.h>

#include "base/errors.h"
#include "base/files.h"
#include "cli/output.h"
#include "report/json/json.h"
#include "report/merge.h"
#include "runner/process/limits.h"

namespace ricochet {

ExitCode run_report(const Options& options) {
    constexpr std::size_t most_bytes = 256 * mebibyte;
    check_output(options, options.operands);
    std::vector<NamedReport> reports;
    for (const std::string& name : options.operands) {
        const std::string text = read_file(name == "-" ? "/dev/stdin" : name, most_bytes + 1);
        if (text.size() > most_bytes)
            throw InputError(fmt::format("{}: over 256 MiB, the limit for a report", name));
        reports.push_back({name, parse_report(text, name)});
    }
    return deliver(merge_reports(std::move(reports)), options);
}

}  // namespace ricochet
