#include <fmt/core.h>

#include "checker/merge.h"
#include "cli/formats/json.h"
#include "cli/output.h"
#include "runner/errors.h"
#include "runner/files.h"
#include "runner/limits.h"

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
