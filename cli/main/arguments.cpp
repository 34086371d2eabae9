#include "cli/main/arguments.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/errors.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/main/defaults.h"
#include "cli/main/subcommands.h"
#include "cli/testlib.h"

namespace ricochet {

ExitCode run_command_line(int argc, char** argv) {
    CLI::App app("Judges, stress-tests and compares solutions of function-style problems.",
                 "ricochet");
    app.set_version_flag("--version", "ricochet " RICOCHET_VERSION);
    app.require_subcommand(0, 1);
    Options options;
    std::string examples = "Examples:";
    for (const Subcommand& subcommand : subcommands()) {
        CLI::App& command = *app.add_subcommand(subcommand.name, subcommand.summary);
        command.footer(fmt::format("Example:\n  ricochet {}", subcommand.example));
        subcommand.declare({command, options});
        examples += fmt::format("\n  ricochet {}", subcommand.example);
    }
    app.footer(examples +
               "\n\nExit codes: 0 passed, 1 rejected or slower, 2 bad usage or input, 3 the "
               "harness failed.");

    std::vector<std::string> arguments(argv + 1, argv + argc);
    const bool is_testlib = asks_for_testlib(arguments);
    for (std::string& argument : arguments) {
        if (is_testlib && lower_case(argument) == "-appes") argument = "--appes";
    }
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion& version) {
        print(fmt::format("{}\n", version.what()));
        return ExitCode::passed;
    } catch (const CLI::Success&) {
        print(app.help());
        return ExitCode::passed;
    } catch (const CLI::ParseError& error) {
        if (is_testlib) return fail_as_testlib(error.what());
        const auto chosen = app.get_subcommands();
        throw InputError(fmt::format("{}; see `ricochet {}--help`", error.what(),
                                     chosen.empty() ? "" : chosen.front()->get_name() + " "));
    }
    for (const Subcommand& subcommand : subcommands()) {
        if (!app.got_subcommand(subcommand.name)) continue;
        apply_repository_file(*app.get_subcommand(subcommand.name), options);
        return subcommand.run(options);
    }
    throw InputError("name a command, as in `ricochet judge Solution.java`; see `ricochet --help`");
}

}  // namespace ricochet
