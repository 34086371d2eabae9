#pragma once

#include "checker/judge.h"
#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/problems.h"

namespace ricochet {

/// The limits and the jobs that the options ask for.
Plan plan_from(const Options& options);

/// What `judge`, `stress` and `compare` have in common: from options to a delivered report.
class Session {
public:
    /// Finds the submissions and tries the sandbox. Throws InputError, or HarnessError.
    Session(const Options& options, std::string command);

    Builder& builder() { return problems_.builder(); }
    bool has_one_problem() const;
    /// The problem of all submissions. Throws InputError, which names `user`, if they have several.
    const Problem& only_problem(std::string_view user) const;

    /// Makes this a part of what the shards of one run must have in common.
    void depend_on(std::string_view input);

    /// Judges these of the submissions by the plan, for the report.
    void judge_all(std::span<const Submission> share);
    /// Adds replay commands, saves failing cases and writes the report.
    ExitCode finish();

private:
    void record_settings();
    void identify_run();
    SubmissionResult unjudged_file(const Submission& submission) const;
    void compare_results(const Report& baseline);
    void complete_failure(Failure& failure, FailedCase& failed, const Submission& submission) const;
    void complete_slowest(SlowestInput& slowest, FailedCase& input,
                          const Submission& submission) const;

    const Options& options_;
    /// The submissions and the plan use the problems, so those are made first and go last.
    Problems problems_;
    ProgressLine progress_;
    std::string sources_digest_;
    std::map<std::string, std::string> source_digests_;  ///< by name, from before any is judged
    std::optional<Report> baseline_;

public:
    Report report;
    std::vector<Submission> submissions;
    Plan plan;  ///< for the suite, until the command changes it
};

/// Gives the plan the cases that `judge` runs under these options.
void plan_judging(Session& session, const Options& options);

}  // namespace ricochet
