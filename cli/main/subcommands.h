#pragma once

#include <span>

#include "cli/commands/commands.h"
#include "cli/main/declare.h"

namespace ricochet {

struct Subcommand {
    const char* name;
    const char* summary;
    const char* example;
    void (*declare)(const Declare&);
    ExitCode (*run)(const Options&);
};

/// In the order of `--help`.
std::span<const Subcommand> subcommands();

}  // namespace ricochet
