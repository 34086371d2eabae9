#pragma once

#include <span>

#include "base/files.h"
#include "cli/commands/commands.h"

namespace ricochet {

inline constexpr std::size_t max_report_bytes = 256 * mebibyte;

enum class OutputKind : std::uint8_t { report, answer };

/// Throws InputError for a --format or an --output that cannot work, or that would overwrite one
/// of `inputs` or anything but an earlier output of its kind. Called first, so that no long run is
/// lost to a slip.
void check_output(const OutputOptions& options, std::span<const std::string> inputs,
                  OutputKind kind = OutputKind::report);

/// A JSON report in a file, or on stdin for "-". Throws InputError.
Report read_report(const std::string& name);

/// The one that --baseline names, if any. Throws InputError.
std::optional<Report> read_baseline(const OutputOptions& options);

/// Writes the report as the options ask, and returns the exit code that it stands for.
ExitCode deliver(const Report& report, const OutputOptions& options);

}  // namespace ricochet
