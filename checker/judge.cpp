#include "checker/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "base/interrupt.h"
#include "base/text.h"
#include "base/vectors.h"
#include "checker/failure.h"
#include "checker/hints/hints.h"
#include "checker/shrink.h"
#include "checker/slowest/explain_time.h"
#include "checker/slowest/slow_search.h"
#include "report/wording/progress.h"
#include "report/wording/quantities.h"
#include "runner/languages/definitions.h"
#include "runner/languages/notes.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr double sanitizers_share = 0.1;  // of a time budget
/// Together these end the sanitizer pass of a fixed list of cases within a minute.
constexpr Seconds sanitizers_budget = 30s;
constexpr Seconds sanitizers_time_limit = 10s;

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
    SubmissionRun(const Submission& submission, const Plan& plan, Builder& builder,
                  std::string_view source, SubmissionResult& result)
        : submission_(submission),
          problem_(*submission.problem),
          plan_(plan),
          limits_(plan.limits(problem_)),
          builder_(builder),
          source_(source),
          result_(result) {}

    /// Throws CompileError, or HarnessError.
    void judge() {
        say("compiling");
        if (submission_.language != nullptr && submission_.language->has_sanitizers &&
            plan_.sanitized_cases > 0) {
            sanitized_program_ = std::async(
                plan_.jobs > 1 ? std::launch::async : std::launch::deferred,
                [this] { return make_program(submission_, source_, limits_, builder_, true); });
        }
        CaseRunner plain = runner_for(make_program(submission_, source_, limits_, builder_));
        if (plan_.on_cold_run) plain.listen(plan_.on_cold_run);
        cases_ = plan_.cases(problem_);
        const double plain_share = sanitized_program_.valid() ? 1 - sanitizers_share : 1;
        std::optional<Finding> finding =
            search(plain, cases_.count, plan_.budget ? after(*plan_.budget * plain_share) : never);
        if (!finding) finding = retime_slowest(plain);
        result_.peak_memory_bytes = plain.tally().peak_memory;
        result_.notes = plain.notes();
        if (submission_.language != nullptr) {
            result_.notes =
                joined(result_.notes,
                       definition_notes(*submission_.language, {source_, problem_.signature()}));
        }
        if (!finding) finding = search_slow_inputs(plain);
        if (finding) {
            record_failure(plain, *finding);
            return;
        }
        if (plain.tally().cases + slow_cases_ == 0 && plan_.shard.count == 1) {
            throw HarnessError(
                "no valid input was found to run; check the constraints and options");
        }
        result_.verdict = Verdict::accepted;
        result_.cases_run = plain.tally().cases + slow_cases_;
        result_.coverage = plain.tally().coverage;
        if (slow_cases_ > 0) result_.coverage->families.emplace(slow_search_family, slow_cases_);
        if (submission_.language == nullptr || interruption() != 0 || result_.slowest) return;
        result_.notes = joined(
            result_.notes, portability_notes(*submission_.language,
                                             {source_, problem_.signature(), limits_}, builder_));
        if (std::optional<Program> program = take_sanitized_program()) {
            check_under_sanitizers(*std::move(program), *result_.coverage);
        }
    }

private:
    void say(std::string_view what) const {
        if (plan_.progress) plan_.progress(fmt::format("{}: {}", submission_.name, what));
    }

    void say_passed(std::uint64_t passed, std::uint64_t total, Clock::time_point started,
                    Clock::time_point deadline) const {
        const Seconds elapsed = Clock::now() - started;
        const auto count = static_cast<double>(passed);
        const double share =
            std::max(count / static_cast<double>(total), elapsed / (deadline - started));
        // A suite keeps its slow cases for last, so only a stream's pace tells the time left.
        const auto left = plan_.open_ended ? time_left(share, elapsed) : std::nullopt;
        plan_.progress(fmt::format(
            "{}{}: {} cases{}, {:.0f} a second",
            plan_.draws_bar ? progress_bar(share, left) + "  " : "", submission_.name, passed,
            result_.verdict ? " under sanitizers" : "", count / elapsed.count()));
    }

    CaseRunner runner_for(Program program) const {
        if (program.needs_result_lengths && problem_.signature().result.depth > 0 &&
            !problem_.description().has_reference) {
            throw HarnessError(submission_.name +
                               ": an array that C returns takes its length from the expected one; "
                               "add a reference to the problem");
        }
        Limits limits = limits_;
        if (program.sanitized) limits.time = sanitizers_time_limit;
        return {std::move(program), problem_, builder_.workspace(), limits, plan_.jobs, plan_.cold};
    }

    std::optional<Program> take_sanitized_program() {
        if (!sanitized_program_.valid()) return std::nullopt;
        say("compiling with sanitizers");
        try {
            return sanitized_program_.get();
        } catch (const SanitizersUnavailable& error) {
            result_.notes.push_back("undefined behaviour was not looked for: " + error.reason);
            return std::nullopt;
        }
    }

    std::optional<Finding> search(CaseRunner& runner, std::uint64_t most,
                                  Clock::time_point deadline) {
        const Clock::time_point started = Clock::now();
        const auto elapsed = [&] { return Seconds(Clock::now() - started).count(); };
        std::optional<Finding> finding;
        try {
            const Cases share = share_of(cases_, most, plan_.shard);
            finding = runner.search(share, deadline, [&](std::uint64_t passed) {
                if (plan_.progress) say_passed(passed, share.count, started, deadline);
            });
        } catch (const Interrupted&) {
            if (!plan_.open_ended || (runner.tally().cases == 0 && !result_.verdict)) throw;
        }
        result_.run_seconds += elapsed();
        if (finding && !finding->test_case.reference_fault.empty()) {
            throw HarnessError(
                fmt::format("{} (case {}, after {} on which {} agreed with it)",
                            finding->test_case.reference_fault, finding->test_case.id,
                            counted(runner.tally().cases, "case"), submission_.name));
        }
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

    Runnable runnable(const CaseRunner& runner) const {
        return {runner.program(), problem_, builder_.workspace(), limits_};
    }

    std::optional<Finding> search_slow_inputs(const CaseRunner& runner) {
        const auto& [budget, seed, describes] = plan_.slow_search;
        if (budget == 0s || interruption() != 0) return std::nullopt;
        say("searching for slow inputs");
        const Clock::time_point started = Clock::now();
        SlowSearchResult found =
            describes ? search_and_describe(runnable(runner), budget, seed)
                      : search_for_failure(runnable(runner), budget, seed, plan_.jobs);
        result_.run_seconds += Seconds(Clock::now() - started).count();
        result_.notes = joined(result_.notes, found.notes);
        result_.slowest = std::move(found.slowest);
        slow_cases_ = found.passed;
        if (found.finding) {
            found.finding->position = runner.tally().cases + slow_cases_;
        } else if (result_.slowest && result_.slowest->test_case) {
            const FailedCase& slowest = *result_.slowest->test_case;
            note_hot_lines(runner, {&slowest.arguments, &slowest.expected});
        }
        return std::move(found.finding);
    }

    void note_hot_lines(const CaseRunner& runner, Call call) {
        result_.notes =
            joined(result_.notes, where_time_goes(runnable(runner), submission_, source_, call));
    }

    Finding simplified(CaseRunner& runner, const Finding& failure) const {
        if (plan_.shrink_budget == 0s) return failure;
        std::optional<Finding> readable =
            shrink_time_limit(runnable(runner), failure, plan_.shrink_budget / 4);
        return readable ? *std::move(readable)
                        : shrink(runner, problem_, failure, plan_.shrink_budget);
    }

    void check_under_sanitizers(Program program, Coverage& coverage) {
        CaseRunner sanitized = runner_for(std::move(program));
        // With a time budget, no further than the plain build got: there the answers were right.
        const std::uint64_t reached =
            plan_.budget ? position_in_run(result_.cases_run - slow_cases_, {1, plan_.shard.count})
                         : cases_.count;
        const Clock::time_point deadline =
            after(plan_.budget ? *plan_.budget * sanitizers_share
                               : std::max(sanitizers_budget, Seconds(result_.run_seconds)));
        const double plain_seconds = result_.run_seconds;
        const std::optional<Finding> finding =
            search(sanitized, std::min(plan_.sanitized_cases, reached), deadline);
        result_.sanitizer_seconds = result_.run_seconds - plain_seconds;
        coverage.sanitized = sanitized.tally().cases;
        const std::string checked = counted(coverage.sanitized, "case");
        if (finding && !is_limit(finding->outcome.ending)) {
            record_failure(sanitized, *finding);
        } else if (finding) {
            // The sanitizers cost time and memory, so this proves nothing by itself.
            result_.notes.push_back(fmt::format(
                "the sanitizer pass ended after {}, as case {} ({}) ran out of time or memory "
                "there; on a small input, look for a variable that is read before it is set",
                checked, finding->test_case.id, problem_.size_name(finding->test_case.arguments)));
        } else if (!plan_.budget && Clock::now() > deadline) {
            result_.notes.push_back("the sanitizer pass used up its time after " + checked);
        }
    }

    void record_failure(CaseRunner& runner, Finding finding) {
        if (finding.outcome.ending == Ending::no_entry_point)
            throw CompileError{finding.outcome.text, finding.outcome.details};
        result_.verdict = runner.verdict(finding.test_case, finding.outcome);
        // The sanitizers run only after all cases have passed, and those still count.
        result_.cases_run = std::max(result_.cases_run, finding.position + 1);
        result_.coverage.reset();
        finding.position = position_in_run(finding.position, plan_.shard);
        if (finding.outcome.value) problem_.confirm(finding.test_case);
        if (finding.outcome.before_call && finding.outcome.details.empty()) trace_loading(finding);
        result_.failure = describe(runner, finding, finding.test_case);
        try {
            if (!finding.outcome.before_call) explain(runner, finding);
        } catch (const Interrupted&) {
            return;  // the verdict stands, with less to go on
        }
    }

    /// Of C and C++, only the build with sanitizers can tell the line at which loading stops.
    void trace_loading(Finding& finding) {
        const std::optional<Program> program = take_sanitized_program();
        if (!program) return;
        Limits limits = limits_;
        limits.time = std::min<Seconds>(limits.time, 1s);
        const Outcome traced =
            Executor(*program, builder_.workspace()).run_cold(finding.test_case.call(), limits);
        if (traced.before_call) finding.outcome.details = traced.details;
    }

    Failure describe(const CaseRunner& runner, const Finding& finding, const Case& original) const {
        Failure failure = describe_failure(submission_, limits_, finding, original);
        if (result_.verdict == Verdict::undefined_behaviour &&
            finding.outcome.ending == Ending::returned) {
            failure.message +=
                " when built with sanitizers: it probably reads uninitialised memory";
        }
        // The site's tests are often smaller than its stated limits.
        const std::string& passed = runner.tally().heaviest_size;
        if (result_.verdict == Verdict::time_limit && !passed.empty()) {
            failure.message += fmt::format(" on {}; it passed inputs as large as {}",
                                           problem_.size_name(finding.test_case.arguments), passed);
        }
        return failure;
    }

    void explain(CaseRunner& runner, const Finding& first) {
        say(fmt::format("{}, shrinking", to_string(result_.verdict.value_or(Verdict::accepted))));
        runner.focus_on(first);
        const Finding finding = simplified(runner, first);
        if (finding.outcome.value && finding.test_case.arguments != first.test_case.arguments) {
            problem_.confirm(finding.test_case);
        }
        Failure& failure = result_.failure.emplace(describe(runner, finding, first.test_case));
        if (result_.verdict == Verdict::undefined_behaviour) return;
        if (result_.verdict == Verdict::time_limit)
            note_hot_lines(runner, finding.test_case.call());

        failure.hint = find_hint(runner, problem_, finding, first);
        if (is_limit(finding.outcome.ending)) return;
        if (std::optional<Program> program = take_sanitized_program()) {
            add_sanitizer_report(failure, submission_,
                                 runner_for(*std::move(program)).decide(finding.test_case));
        }
    }

    const Submission& submission_;
    const Problem& problem_;
    const Plan& plan_;
    Limits limits_;
    Builder& builder_;
    std::string_view source_;
    SubmissionResult& result_;
    Cases cases_;
    std::uint64_t slow_cases_ = 0;  ///< passed in the search for slow inputs
    std::future<Program> sanitized_program_;
};

/// A file that fails may not be to blame for it: its encoding may be, or this machine's toolchain.
void add_other_causes(SubmissionResult& result, const Submission& submission,
                      std::string_view source, Builder& builder) {
    if (!result.failure || submission.language == nullptr || source.size() > max_source_bytes)
        return;
    Failure& failure = *result.failure;
    if (!is_utf8(source) && !contains(failure.message, "UTF-8")) {
        result.verdict = Verdict::compile_error;
        failure = {.message = submission.name +
                              ": this file is in another encoding, which can "
                              "change what it does; save it as UTF-8",
                   .details = "as it is: " + failure.message};
        return;
    }
    if (result.verdict != Verdict::compile_error && result.verdict != Verdict::runtime_error)
        return;
    if (failure.details.empty() && !failure.test_case) return;
    const std::string note =
        newer_toolchain_note(*submission.language, builder.toolchain(submission.language->locate),
                             fmt::format("{}\n{}", failure.message, failure.details));
    if (!note.empty()) failure.message += fmt::format(" ({})", note);
}

}  // namespace

SubmissionResult judge(const Submission& submission, const Plan& plan, Builder& builder) {
    const SubmissionResult blank{.path = submission.name,
                                 .language = std::string(language_name(submission)),
                                 .position = submission.position,
                                 .expected = submission.expected,
                                 .problem = submission.problem->description().id,
                                 .problem_title = submission.problem->description().title};
    SubmissionResult result = blank;
    try {
        const std::string source = source_of(submission);
        try {
            SubmissionRun(submission, plan, builder, source, result).judge();
        } catch (const CompileError& error) {
            result = blank;
            result.verdict = Verdict::compile_error;
            result.failure = describe_compile_error(submission, source, error);
        }
        add_other_causes(result, submission, source, builder);
        result.notes = joined(submission.notes, result.notes);
    } catch (const std::runtime_error& error) {
        throw_if_interrupted();  // a signal sent to all processes explains the error
        result = blank;
        result.error = error.what();
    }
    return result;
}

}  // namespace ricochet
