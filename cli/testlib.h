#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/commands/commands.h"

// How a checker written with testlib is called, and how it answers:
//
//     checker [--testset NAME] [--group NAME] INPUT OUTPUT ANSWER [REPORT [-appes]]

namespace ricochet {

struct TestlibFiles {
    std::string input;
    std::string output;  ///< what the submission answered
    std::string answer;  ///< what the jury answered
};

struct TestlibResult {
    /// The values are testlib's exit codes.
    enum Outcome : std::uint8_t {
        ok = 0,
        wrong_answer = 1,
        wrong_format = 2,  ///< the output is missing, or is no value of the result's type
        fail = 3,          ///< the fault is the jury's or the checker's
    };

    Outcome outcome;
    std::string message;
};

/// Gives `check` the files that `options` names, and tells its result on stderr and in the report
/// file. Any exception from `check` is a `fail`, so that it is never blamed on the submission.
ExitCode check_as_testlib(const Options& options,
                          const std::function<TestlibResult(const TestlibFiles&)>& check);

/// Whether a command line asks for a testlib checker, whose usage errors have their own exit code.
bool asks_for_testlib(const std::vector<std::string>& arguments);

/// Tells such a usage error as testlib does.
ExitCode fail_as_testlib(std::string_view message);

}  // namespace ricochet
