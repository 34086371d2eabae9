#pragma once

#include <future>
#include <memory>
#include <optional>

#include "base/message.h"
#include "checker/case_runner.h"
#include "checker/plan.h"
#include "checker/slowest/explain_time.h"
#include "checker/submission.h"
#include "runner/profile/branches.h"

namespace ricochet {

inline constexpr Seconds sanitizers_time_limit{10};

/// One submission while it is judged: what the search for a failure and its explanation share.
class Judging {
public:
    /// Starts the build with sanitizers, if the language has them and a job is free.
    Judging(const Submission& judged, const Plan& followed, Builder& used, std::string_view text,
            SubmissionResult& filled);

    void say(std::string_view progress) const;
    void add_notes(const std::vector<Message>& notes);

    bool has_sanitized_program() const { return sanitized_program_.valid(); }
    /// Gives the program only once. Where the machine cannot run it, a note says so.
    std::optional<Program> take_sanitized_program();

    /// A new process that records branches, for the program as it is usually built. Null where that
    /// cannot be had. Throws HarnessError.
    std::unique_ptr<BranchRecorder> start_recorder(const Program& usual) const;

    CaseRunner runner_for(Program program) const;
    Runnable runnable(const CaseRunner& runner) const;
    void note_hot_lines(const CaseRunner& runner, Call call);

    const Submission& submission;
    const Problem& problem;
    const Plan& plan;
    const Limits limits;
    Builder& builder;
    const std::string_view source;
    SubmissionResult& result;

private:
    std::future<Program> sanitized_program_;
};

}  // namespace ricochet
