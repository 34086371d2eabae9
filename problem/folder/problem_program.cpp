#include "problem/folder/problem_program.h"

#include <algorithm>
#include <array>

#include "base/messages/common.h"
#include "base/messages/problem.h"
#include "base/text.h"
#include "problem/case.h"

namespace ricochet {
namespace {

bool is_allowed(const Finished& finished, const Outcome& outcome, ToolExit allowed) {
    constexpr std::array wrong_for_testlib{1, 2, 4, 8};
    if (finished.limit || finished.succeeded()) return finished.succeeded();
    if (allowed == ToolExit::any)
        return finished.exit.signal == 0 || finished.exit.signal == SIGABRT;
    // An exception that nothing catches gives the code 1 too, but it has a stack.
    return allowed == ToolExit::testlib && outcome.details.empty() &&
           std::ranges::count(wrong_for_testlib, finished.exit.code) > 0;
}

}  // namespace

ProblemProgram::ProblemProgram(SourceFile source, Signature signature, Limits limits,
                               Builder& builder, bool sanitize)
    : source_(std::move(source)),
      signature_(std::move(signature)),
      limits_(limits),
      builder_(builder),
      sanitize_(sanitize) {}

const Program& ProblemProgram::program() const {
    return program_.get(true, [this] {
        const Language& language = *language_of(source_.name);
        try {
            return build(language,
                         {.text = source_.text,
                          .signature = signature_,
                          .limits = limits_,
                          .checks = sanitize_ ? Checks::sanitizers : Checks::none,
                          .file = source_.name,
                          .is_of_problem = true,
                          .companions = source_.companions},
                         builder_);
        } catch (const CompileError& error) {
            throw HarnessError(with_place(error.cause, error.details, language, source_.name));
        }
    });
}

Outcome ProblemProgram::run_cold(Call call, Seconds time_limit) const {
    Limits limits = limits_;
    limits.time = time_limit;
    return Executor(program(), builder_.workspace()).run_cold(call, limits);
}

std::vector<Outcome> ProblemProgram::run_briefly(Batch batch, Seconds time_limit) const {
    std::unique_ptr<Executor> executor;
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        executor = std::move(idle_.back());
        idle_.pop_back();
    }
    if (!executor) executor = std::make_unique<Executor>(program(), builder_.workspace());

    Limits limits = limits_;
    limits.time = time_limit;
    std::vector<Outcome> outcomes;
    while (outcomes.size() < batch.size() && (outcomes.empty() || outcomes.back().value)) {
        for (Outcome& outcome : executor->run_warm(batch.subspan(outcomes.size()), limits)) {
            if (!outcomes.emplace_back(std::move(outcome)).value) break;
        }
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(executor));
    return outcomes;
}

std::vector<Outcome> ProblemProgram::run(Batch batch) const {
    std::vector<Outcome> outcomes;
    while (outcomes.size() < batch.size() && (outcomes.empty() || outcomes.back().value)) {
        std::ranges::move(run_briefly(batch.subspan(outcomes.size()), limits_.time),
                          std::back_inserter(outcomes));
        // Reuse may be to blame for a crash, but not for so long a time.
        if (Outcome& last = outcomes.back(); !last.value && last.ending != Ending::time_limit) {
            last = run_cold(batch[outcomes.size() - 1], limits_.time);
        }
    }
    return outcomes;
}

std::vector<Value> ProblemProgram::values(Batch batch) const {
    std::vector<Value> returned;
    returned.reserve(batch.size());
    for (Outcome& outcome : run(batch)) {
        if (!outcome.value) {
            throw HarnessError(describe_fault(outcome, *batch[returned.size()].arguments));
        }
        returned.push_back(*std::move(outcome.value));
    }
    return returned;
}

Finished ProblemProgram::run_tool(const Invocation& invocation, ToolExit allowed) const {
    Finished finished = run_standalone(program(), builder_.workspace(), invocation, limits_);
    const Outcome outcome = outcome_of(finished, program());
    if (is_allowed(finished, outcome, allowed)) return finished;
    const Message fault = with_place(describe_ending(outcome, limits_), outcome.details,
                                     *language_of(source_.name), source_.name);
    const std::string said = abridged(trimmed(outcome.output), 200);
    throw HarnessError(finished.limit || said.empty() ? fault : msg::with_remark(fault, said));
}

Message ProblemProgram::describe_fault(const Outcome& outcome, const Arguments& arguments) const {
    const Message cause = outcome.ending == Ending::returned
                              ? msg::returned_other_type(outcome.text, to_string(signature_.result))
                              : describe_ending(outcome, limits_);
    Message fault = with_place(cause, outcome.details, *language_of(source_.name), source_.name);
    if (outcome.ending == Ending::no_entry_point) return fault;
    return msg::with_input(fault, brief_input(arguments, signature_));
}

void ProblemProgram::release() const {
    const std::scoped_lock lock(mutex_);
    idle_.clear();
}

}  // namespace ricochet
