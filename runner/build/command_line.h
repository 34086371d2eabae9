#pragma once

#include <string>
#include <vector>

#include "runner/build/builder.h"
#include "runner/build/program.h"

namespace ricochet {

/// The words of a command line, as a shell would expand them, with the program's path first.
/// Throws InputError if it names no program or needs a shell to run.
std::vector<std::string> split_command_line(const std::string& line);

/// That program. It may read its own installation and every path that the line names.
Program command_line_program(const std::string& line, Builder& builder);

}  // namespace ricochet
