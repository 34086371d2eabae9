#include <algorithm>
#include <csignal>

#include "base/errors.h"
#include "base/interrupt.h"
#include "checker/submission.h"
#include "cli/console.h"
#include "cli/main/arguments.h"
#include "problem/ricochet/ricochet_problem.h"

namespace ricochet {
namespace {

ExitCode serve_builtin(std::string_view name) {
    const auto builtins = ricochet_problem()->builtins();
    const auto builtin = std::ranges::find(builtins, name, &Problem::Builtin::name);
    if (builtin == builtins.end()) return ExitCode::bad_input;
    serve(ricochet_problem()->signature(), builtin->prepare);
    return ExitCode::passed;
}

ExitCode run(int argc, char** argv) noexcept {
    try {
        if (argc > 2 && argv[1] == serve_builtin_flag) return serve_builtin(argv[2]);
        return run_command_line(argc, argv);
    } catch (const InputError& error) {
        print_error(error.what());
        return ExitCode::bad_input;
    } catch (const std::exception& error) {
        print_error(error.what());
        return ExitCode::harness_failed;
    } catch (const Interrupted&) {
        return ExitCode::harness_failed;
    }
}

}  // namespace
}  // namespace ricochet

int main(int argc, char** argv) {
    // A closed pipe or a file too large is then an error to report, with its own exit code.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);  // a parent that ignores it would cost us the exit statuses
    const ricochet::ExitCode code = ricochet::run(argc, argv);
    // Dying of the signal tells a calling shell to stop its loop too.
    if (const int signal = ricochet::interruption()) ricochet::die_of(signal);
    return static_cast<int>(code);
}
