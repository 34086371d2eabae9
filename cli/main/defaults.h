#pragma once

#include <CLI/CLI.hpp>

#include "cli/options.h"

namespace ricochet {

/// Adds what the repository's ricochet.toml says to the options of a command that has been parsed,
/// if it takes --no-config and was not given that. Throws InputError.
void apply_repository_file(CLI::App& command, Options& options);

}  // namespace ricochet
