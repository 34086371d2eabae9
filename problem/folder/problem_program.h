#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "problem/definition/definition.h"
#include "runner/languages/language.h"
#include "runner/worker/command.h"
#include "runner/worker/executor.h"

namespace ricochet {

/// A user's short limit is for the submission. The problem's own code keeps the usual one.
inline Limits own_limits(const ProblemDefinition& definition) {
    Limits limits = limits_by_rule(definition.limit_rule, definition.time_limit,
                                   definition.memory_limit, nullptr);
    limits.time = std::max(limits.time, Limits{}.time);
    limits.memory = std::max(limits.memory, Limits{}.memory + limits.runtime_memory);
    return limits;
}

/// The ways in which a generator, a validator or a checker may end.
enum class ToolExit : std::uint8_t {
    success,
    testlib,  ///< or with one of its codes for a wrong answer
    any,      ///< or with any code, or a failed assertion, by which validators reject
};

/// A problem's own code: its reference, its brute force or a hook. It is confined as a submission
/// is, and built on its first call. Safe to use from many threads.
class ProblemProgram {
public:
    /// Messages call the file `source.name`.
    ProblemProgram(SourceFile source, Signature signature, Limits limits, Builder& builder,
                   bool sanitize = false);

    const SourceFile& source() const { return source_; }

    /// The outcomes in order. They end early with the first that has no value, even in a new
    /// process. Throws HarnessError if the source does not compile.
    std::vector<Outcome> run(Batch batch) const;
    /// The value of each call. Throws HarnessError if one has none.
    std::vector<Value> values(Batch batch) const;
    /// One call in a new process.
    Outcome run_cold(Call call, Seconds time_limit) const;
    /// As `run`, but a call has only `time_limit`, and gets no second chance.
    std::vector<Outcome> run_briefly(Batch batch, Seconds time_limit) const;

    /// Runs a whole program in a new process. Throws HarnessError unless it ends in an `allowed`
    /// way.
    Finished run_tool(const Invocation& invocation, ToolExit allowed) const;

    /// Says which file gave no value, why, and on which input.
    Message describe_fault(const Outcome& outcome, const Arguments& arguments) const;

    /// Ends the processes that wait for more calls.
    void release() const;

private:
    const Program& program() const;

    SourceFile source_;
    Signature signature_;
    Limits limits_;
    Builder& builder_;
    bool sanitize_;
    mutable Once<bool, Program> program_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Executor>> idle_;
};

}  // namespace ricochet
