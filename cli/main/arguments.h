#pragma once

#include "cli/commands/commands.h"

namespace ricochet {

/// Parses the command line and runs its command, or prints the help that it asks for.
/// Throws InputError for bad usage.
ExitCode run_command_line(int argc, char** argv);

}  // namespace ricochet
