#pragma once

#include <span>

#include "cli/commands/commands.h"

namespace ricochet {

/// Throws InputError for a --format or an --output that cannot work, or that would overwrite one
/// of `inputs`. Called first, so that no long run is lost to a slip.
void check_output(const Options& options, std::span<const std::string> inputs);

/// Writes the report as the options ask, and returns the exit code that it stands for.
ExitCode deliver(const Report& report, const Options& options);

}  // namespace ricochet
