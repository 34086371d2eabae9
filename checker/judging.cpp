#include "checker/judging.h"

#include <fmt/format.h>

#include "base/messages/checker.h"
#include "base/vectors.h"
#include "runner/process/machine.h"

namespace ricochet {
Judging::Judging(const Submission& judged, const Plan& followed, Builder& used,
                 std::string_view text, SubmissionResult& filled)
    : submission(judged),
      problem(*judged.problem),
      plan(followed),
      limits(plan.limits(problem, judged.language)),
      builder(used),
      source(text),
      result(filled) {
    if (problem.description().memory_limit) count_memory_in_small_pages();
    const Language* language = submission.language;
    if (language == nullptr || !language->has_sanitizers || plan.sanitized_cases == 0) return;
    sanitized_program_ = std::async(
        plan.jobs > 1 ? std::launch::async : std::launch::deferred,
        [this] { return make_program(submission, source, limits, builder, Checks::sanitizers); });
}

void Judging::say(std::string_view progress) const {
    if (plan.progress) plan.progress(fmt::format("{}: {}", submission.name, progress));
}

void Judging::add_notes(const std::vector<Message>& notes) {
    result.notes = joined(result.notes, notes);
}

std::optional<Program> Judging::take_sanitized_program() {
    if (!has_sanitized_program()) return std::nullopt;
    say("compiling with sanitizers");
    try {
        return sanitized_program_.get();
    } catch (const SanitizersUnavailable& error) {
        result.notes.push_back(msg::sanitizers_unavailable(error.message));
        return std::nullopt;
    }
}

std::unique_ptr<BranchRecorder> Judging::start_recorder(const Program& usual) const {
    const Language* language = submission.language;
    if (language == nullptr || plan.cold || !BranchRecorder::can_record(*language, usual))
        return {};
    try {
        Program program = language->has_sanitizers ? make_program(submission, source, limits,
                                                                  builder, Checks::branch_counts)
                                                   : usual;
        if (program.command.empty()) return {};
        return std::make_unique<BranchRecorder>(std::move(program), *language, builder, limits);
    } catch (const CompileError&) {
        return {};  // Some sources link only when they are optimised.
    }
}

CaseRunner Judging::runner_for(Program program) const {
    if (program.needs_result_lengths && problem.signature().result.depth > 0 &&
        !problem.description().has_reference) {
        throw HarnessError(msg::c_array_needs_reference(submission.name));
    }
    Limits own = limits;
    if (program.sanitized) own.time = sanitizers_time_limit;
    // A problem's own limit says nothing of what the sanitizers need.
    if (program.sanitized && !plan.memory_limit) own.memory = std::max(own.memory, Limits{}.memory);
    return {std::move(program), problem, builder.workspace(), own, plan.jobs, plan.cold};
}

Runnable Judging::runnable(const CaseRunner& runner) const {
    return {runner.program(), problem, builder.workspace(), limits, runner.has_failed_by_reuse()};
}

void Judging::note_hot_lines(const CaseRunner& runner, Call call) {
    const Language* language = submission.language;
    if (language == nullptr) return;
    // Of C and C++, only the build with sanitizers knows its lines.
    const std::optional<Program> program =
        language->has_sanitizers ? take_sanitized_program() : runner.program();
    if (!program) return;
    add_notes(describe_profile(take_profile(*program, *language, builder, call, limits),
                               fs::path(submission.name).filename().string(), source));
}

}  // namespace ricochet
