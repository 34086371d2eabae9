#pragma once

#include "checker/judge.h"
#include "cli/commands/commands.h"
#include "cli/console.h"

namespace ricochet {

/// What `judge`, `stress` and `compare` have in common: from options to a delivered report.
class Session {
public:
    /// Finds the submissions and tries the sandbox. Throws InputError, or HarnessError.
    Session(const Options& options, std::string command);

    /// Adds replay commands, saves failing cases and writes the report.
    ExitCode finish();

    const Problem& problem;
    Report report;
    std::vector<Submission> submissions;
    Plan plan;  ///< complete but for its cases
    Workspace workspace;
    Builder builder{workspace};

private:
    void identify_run();
    std::string replay_command(const Submission& submission, const FailedCase& failed) const;
    void save(Failure& failure, const FailedCase& failed) const;

    const Options& options_;
    ProgressLine progress_;
    std::string sources_digest_;
};

/// Completes the plan with the cases that `judge` runs under these options.
void plan_judging(Session& session, const Options& options);

}  // namespace ricochet
