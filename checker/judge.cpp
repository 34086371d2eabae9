#include "checker/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "base/interrupt.h"
#include "base/threads.h"
#include "checker/failure.h"
#include "checker/shrink.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr Seconds hint_budget = 3s;
constexpr double sanitizers_share = 0.1;  // of a time budget

std::uint64_t position_in_run(std::uint64_t position, Shard shard) {
    return position * shard.count + (shard.index - 1);
}

/// This shard's cases among the first `most`.
Cases share_of(const Cases& cases, std::uint64_t most, Shard shard) {
    const std::uint64_t total = std::min(cases.count, most);
    const std::uint64_t extra =
        total % shard.count >= static_cast<std::uint64_t>(shard.index) ? 1 : 0;
    return {total / shard.count + extra, [&cases, shard](std::uint64_t position) {
                return cases.at(position_in_run(position, shard));
            }};
}

/// The judging of one submission.
class SubmissionRun {
public:
    SubmissionRun(const Submission& submission, const Problem& problem, const Plan& plan,
                  Builder& builder, std::string_view source, SubmissionResult& result)
        : submission_(submission),
          problem_(problem),
          plan_(plan),
          builder_(builder),
          source_(source),
          result_(result) {}

    void judge() {
        say("compiling");
        if (submission_.language != nullptr && submission_.language->has_sanitizers) {
            sanitized_program_ =
                std::async(plan_.jobs > 1 ? std::launch::async : std::launch::deferred, [this] {
                    return make_program(submission_, source_, problem_, plan_.limits, builder_,
                                        true);
                });
        }
        CaseRunner plain =
            runner_for(make_program(submission_, source_, problem_, plan_.limits, builder_));
        const double plain_share = sanitized_program_.valid() ? 1 - sanitizers_share : 1;
        std::optional<Finding> finding = search(plain, plan_.cases.count, plain_share, "");
        if (!finding) finding = retime_slowest(plain);
        result_.peak_memory_bytes = plain.tally().peak_memory;
        if (finding) {
            record_failure(plain, *finding);
            return;
        }
        result_.verdict = Verdict::accepted;
        result_.cases_run = plain.tally().cases;
        result_.coverage = plain.tally().coverage;
        if (!sanitized_program_.valid() || interruption() != 0) return;

        say("compiling with sanitizers");
        CaseRunner sanitized = runner_for(sanitized_program_.get());
        // With a time budget, no further than the plain build got: there the answers were right.
        const std::uint64_t reached = position_in_run(result_.cases_run, {1, plan_.shard.count});
        finding = search(sanitized, std::min(plan_.sanitized_cases, reached), sanitizers_share,
                         " under sanitizers");
        result_.coverage->sanitized = sanitized.tally().cases;
        if (finding) record_failure(sanitized, *finding);
    }

private:
    void say(std::string_view what) const {
        if (plan_.progress) plan_.progress(fmt::format("{}: {}", submission_.name, what));
    }

    CaseRunner runner_for(Program program) const {
        return {std::move(program), problem_,   builder_.workspace(),
                plan_.limits,       plan_.jobs, plan_.cold};
    }

    std::optional<Finding> search(CaseRunner& runner, std::uint64_t most, double share,
                                  std::string_view note) {
        const Clock::time_point started = Clock::now();
        const auto elapsed = [&] { return Seconds(Clock::now() - started).count(); };
        std::optional<Finding> finding;
        try {
            finding = runner.search(share_of(plan_.cases, most, plan_.shard),
                                    plan_.budget ? after(*plan_.budget * share) : never,
                                    [&](std::uint64_t passed) {
                                        say(fmt::format("{} cases{}, {:.0f} a second", passed, note,
                                                        static_cast<double>(passed) / elapsed()));
                                    });
        } catch (const Interrupted&) {
            if (!plan_.open_ended || (runner.tally().cases == 0 && !result_.verdict)) throw;
        }
        result_.run_seconds += elapsed();
        return finding;
    }

    /// Reported time and memory come from cold runs, so the slowest warm case gets one.
    static std::optional<Finding> retime_slowest(CaseRunner& runner) {
        const Tally& tally = runner.tally();
        if (!tally.slowest_warm || interruption() != 0) return std::nullopt;
        Finding finding{tally.cases - 1, *tally.slowest_warm, runner.decide(*tally.slowest_warm)};
        if (runner.verdict(finding.test_case, finding.outcome) == Verdict::accepted)
            return std::nullopt;
        return finding;
    }

    void record_failure(CaseRunner& runner, Finding finding) {
        if (finding.outcome.ending == Ending::no_entry_point)
            throw CompileError{finding.outcome.text, finding.outcome.details};
        result_.verdict = runner.verdict(finding.test_case, finding.outcome);
        result_.cases_run = finding.position + 1;
        result_.coverage.reset();
        finding.position = position_in_run(finding.position, plan_.shard);
        result_.failure = describe(finding, finding.test_case);
        try {
            explain(runner, finding);
        } catch (const Interrupted&) {
            return;  // the verdict stands, with less to go on
        }
    }

    Failure describe(const Finding& finding, const Case& original) const {
        Failure failure = describe_failure(submission_, problem_, plan_.limits, finding, original);
        if (result_.verdict == Verdict::undefined_behaviour &&
            finding.outcome.ending == Ending::returned) {
            failure.message +=
                " when built with sanitizers: it probably reads uninitialised memory";
        }
        return failure;
    }

    void explain(CaseRunner& runner, const Finding& first) {
        say(fmt::format("{}, shrinking", to_string(result_.verdict.value_or(Verdict::accepted))));
        runner.focus_on(first);
        const Finding finding =
            plan_.shrink_budget > 0s ? shrink(runner, problem_, first, plan_.shrink_budget) : first;
        Failure& failure = result_.failure.emplace(describe(finding, first.test_case));
        if (result_.verdict == Verdict::undefined_behaviour) return;

        const Clock::time_point deadline = after(hint_budget);
        failure.hint = problem_.hint(
            finding.test_case.arguments, finding.outcome,
            [&](std::span<const Arguments> trials) { return runner.observe(trials, deadline); });
        if (!sanitized_program_.valid() || is_limit(finding.outcome.ending)) return;
        try {
            add_sanitizer_report(failure, submission_,
                                 runner_for(sanitized_program_.get()).decide(finding.test_case));
        } catch (const CompileError&) {
            return;  // instrumented code can pass the compiler's limits
        }
    }

    const Submission& submission_;
    const Problem& problem_;
    const Plan& plan_;
    Builder& builder_;
    std::string_view source_;
    SubmissionResult& result_;
    std::future<Program> sanitized_program_;
};

}  // namespace

SubmissionResult judge(const Submission& submission, const Problem& problem, const Plan& plan,
                       Builder& builder) {
    const SubmissionResult blank{.path = submission.name,
                                 .language = std::string(language_name(submission)),
                                 .position = submission.position,
                                 .expected = submission.expected};
    SubmissionResult result = blank;
    std::string source;
    try {
        source = source_of(submission);
        SubmissionRun(submission, problem, plan, builder, source, result).judge();
    } catch (const CompileError& error) {
        result = blank;
        result.verdict = Verdict::compile_error;
        result.failure = describe_compile_error(submission, problem, source, error);
    } catch (const std::runtime_error& error) {
        throw_if_interrupted();  // a signal sent to all processes explains the error
        result = blank;
        result.error = error.what();
    }
    return result;
}

std::vector<SubmissionResult> judge_all(std::span<const Submission> submissions,
                                        const Problem& problem, const Plan& plan,
                                        Builder& builder) {
    const int at_once = static_cast<int>(std::clamp<std::size_t>(submissions.size(), 1, plan.jobs));
    std::vector<std::optional<SubmissionResult>> slots(submissions.size());
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;
    std::atomic<bool> failed = false;

    Plan each = plan;
    each.jobs = plan.jobs / at_once;
    if (plan.progress && submissions.size() > 1) {
        each.progress = [&](std::string_view text) {
            plan.progress(fmt::format("[{}/{}] {}", finished.load(), submissions.size(), text));
        };
    }
    run_together(at_once, failed, [&](int /*thread*/) {
        for (std::size_t at = next++; at < slots.size() && !failed && interruption() == 0;
             at = next++) {
            try {
                slots[at] = judge(submissions[at], problem, each, builder);
            } catch (const Interrupted&) {
                return;
            }
            ++finished;
        }
    });

    std::vector<SubmissionResult> results;
    for (std::optional<SubmissionResult>& slot : slots) {
        if (slot) results.push_back(*std::move(slot));
    }
    return results;
}

}  // namespace ricochet
