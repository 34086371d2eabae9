#include "checker/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "base/interrupt.h"
#include "base/messages/checker.h"
#include "base/messages/common.h"
#include "base/messages/formats.h"
#include "base/text.h"
#include "base/vectors.h"
#include "checker/alternative_runtime.h"
#include "checker/explanation.h"
#include "checker/failure.h"
#include "checker/growth_note.h"
#include "checker/reading/reading.h"
#include "checker/slowest/slow_search.h"
#include "report/wording/progress.h"
#include "report/wording/quantities.h"
#include "runner/languages/definitions.h"
#include "runner/languages/notes.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr double sanitizers_share = 0.1;  // of a time budget
/// With the time limit of its last case, this ends the sanitizer pass of a suite within a minute.
constexpr Seconds sanitizers_budget = 30s;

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

/// Whether a case runs when those before it have taken `spent`. The small ones stop early enough to
/// leave time for the medium ones.
bool is_allowed(const Case& test_case, Seconds spent, Seconds allowance) {
    constexpr double small_share = 2.0 / 3;
    if (test_case.priority == Priority::always || test_case.cold ||
        !test_case.reference_fault.empty())
        return true;
    return spent < (test_case.priority == Priority::small ? allowance * small_share : allowance);
}

/// Ends a run whose verdict is for the language's other runtime to give.
struct NeedsAlternativeRuntime {};

/// The search for a failure of one submission.
class SubmissionRun {
public:
    explicit SubmissionRun(Judging& judging) : judging_(judging) {}

    /// Throws CompileError, HarnessError, or NeedsAlternativeRuntime.
    void judge() {
        judging_.say("compiling");
        CaseRunner plain = judging_.runner_for(
            make_program(submission_, judging_.source, judging_.limits, judging_.builder));
        if (plan_.on_cold_run) plain.listen(plan_.on_cold_run);
        cases_ = plan_.cases(problem_);
        if (const std::vector<std::string> assumed = problem_.inputs().assumed_bounds();
            !assumed.empty())
            assumed_note_ = msg::bounds_assumed(join(assumed, "; "));
        const double plain_share = judging_.has_sanitized_program() ? 1 - sanitizers_share : 1;
        std::optional<Finding> finding = find_failure(
            plain, cases_, cases_.count, plan_.budget ? after(*plan_.budget * plain_share) : never);
        if (!finding) finding = try_own_inputs(plain);
        if (!finding) finding = retime_slowest(plain);
        result_.peak_memory_bytes = plain.tally().peak_memory;
        if (!assumed_note_.empty()) judging_.add_notes({assumed_note_});
        judging_.add_notes(plain.notes());
        if (submission_.language != nullptr && !problem_.signature().is_program()) {
            judging_.add_notes(
                definition_notes(*submission_.language, {judging_.source, problem_.signature()}));
        }
        if (!finding) finding = search_slow_inputs(plain);
        if (!finding && plan_.rates_results && !plan_.open_ended && !result_.slowest)
            finding = compare_growth(judging_, plain);
        if (finding) {
            if (calls_for_alternative_runtime(submission_, judging_.source, finding->outcome))
                throw NeedsAlternativeRuntime{};
            if (finding->repeats == Finding::Repeats::not_yet && blame_sanitizers(*finding)) return;
            record_failure(plain, *finding);
            return;
        }
        record_pass(plain);
    }

private:
    void record_pass(CaseRunner& plain) {
        if (plain.tally().cases + slow_cases_ == 0 && plan_.shard.count == 1) {
            throw HarnessError(msg::no_valid_input());
        }
        if (!unreached_note_.empty()) judging_.add_notes({unreached_note_});
        result_.cases_run = plain.tally().cases + slow_cases_;
        Coverage& coverage = result_.judgement.emplace<Coverage>(plain.tally().coverage);
        if (!plan_.open_ended) coverage.planned = result_.cases_run + left_out_.size();
        result_.left_out = left_out_;
        if (slow_cases_ > 0) coverage.families.emplace(slow_search_family, slow_cases_);
        if (submission_.language == nullptr || interruption() != 0 || result_.slowest) return;
        if (!problem_.signature().is_program())
            judging_.add_notes(portability_notes(
                *submission_.language, {judging_.source, problem_.signature(), judging_.limits},
                judging_.builder));
        if (std::optional<Program> program = judging_.take_sanitized_program()) {
            check_under_sanitizers(*std::move(program), plain, coverage);
        }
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
            result_.verdict() ? " under sanitizers" : "", count / elapsed.count()));
    }

    std::optional<Finding> find_failure(CaseRunner& runner, const Cases& cases, std::uint64_t most,
                                        Clock::time_point deadline) {
        const Clock::time_point started = Clock::now();
        const auto elapsed = [&] { return Seconds(Clock::now() - started).count(); };
        std::optional<Finding> finding;
        const Cases share = share_of(cases, most, plan_.shard);
        const Seconds allowance =
            plan_.allowance.value_or(problem_.description().allowance.value_or(Seconds::max()));
        try {
            finding = runner.find_failure(
                share,
                [&](const Case& each) {
                    // Those would show the sanitizers nothing new.
                    if (runner.program().sanitized && each.is_made_to_be_slow) return false;
                    const bool allowed = is_allowed(each, runner.spent(), allowance);
                    if (!allowed) {
                        const std::scoped_lock lock(left_out_mutex_);
                        left_out_.push_back(hash_of_id(each));
                    }
                    return allowed;
                },
                deadline,
                [&](std::uint64_t passed) {
                    if (plan_.progress) say_passed(passed, share.count, started, deadline);
                });
        } catch (const Interrupted&) {
            if (!plan_.open_ended || (runner.tally().cases == 0 && !result_.verdict())) throw;
        }
        result_.run_seconds += elapsed();
        if (finding && !finding->test_case.reference_fault.empty()) {
            const Message fault =
                msg::reference_failed(finding->test_case.reference_fault, finding->test_case.id,
                                      counted(runner.tally().cases, msg::cases), submission_.name);
            throw HarnessError(assumed_note_.empty() ? fault
                                                     : msg::two_clauses(fault, assumed_note_));
        }
        return finding;
    }

    /// They join the cases, so that the sanitizers get them too.
    std::optional<Finding> try_own_inputs(CaseRunner& runner) {
        if (!plan_.reads_submissions || submission_.language == nullptr || plan_.shard.count > 1 ||
            !problem_.description().has_reference || !left_out_.empty())
            return std::nullopt;
        judging_.say("reading its branches");
        Reading reading = read_submission(judging_, runner.program(), cases_, runner.spent());
        unreached_note_ = std::move(reading.unreached_note);
        const Cases own = listed(std::move(reading.cases));
        std::optional<Finding> finding = find_failure(runner, own, own.count, never);
        left_out_.clear();  // No pass is partial for lack of these.
        if (finding) finding->position += cases_.count;
        cases_ = concatenated(std::move(cases_), own);
        return finding;
    }

    /// Reported time and memory come from cold runs, so the slowest warm case gets one.
    static std::optional<Finding> retime_slowest(CaseRunner& runner) {
        const Tally& tally = runner.tally();
        if (!tally.slowest_warm || interruption() != 0) return std::nullopt;
        Finding finding{tally.cases - 1, tally.slowest_warm->unpacked()};
        finding.outcome = runner.decide(finding.test_case);
        if (runner.verdict(finding.test_case, finding.outcome) == Verdict::accepted)
            return std::nullopt;
        return finding;
    }

    std::optional<Finding> search_slow_inputs(const CaseRunner& runner) {
        const auto& [budget, seed, describes] = plan_.slow_search;
        if (budget == 0s || interruption() != 0) return std::nullopt;
        judging_.say("searching for slow inputs");
        const Clock::time_point started = Clock::now();
        SlowSearchResult found = describes
                                     ? search_and_describe(judging_.runnable(runner), budget, seed)
                                     : search_for_failure(judging_.runnable(runner), budget, seed,
                                                          plan_.jobs, runner.tally().coverage);
        result_.run_seconds += Seconds(Clock::now() - started).count();
        judging_.add_notes(found.notes);
        result_.slowest = std::move(found.slowest);
        slow_cases_ = found.passed;
        if (found.finding && runner.is_doubted(found.finding->test_case)) found.finding.reset();
        if (found.finding) {
            found.finding->position = runner.tally().cases + slow_cases_;
        } else if (result_.slowest && result_.slowest->test_case) {
            const FailedCase& slowest = *result_.slowest->test_case;
            judging_.note_hot_lines(runner, {&slowest.arguments, &slowest.expected});
        }
        return std::move(found.finding);
    }

    /// What fails only now and then in C or C++ mostly reads memory that it has not set.
    bool blame_sanitizers(const Finding& unrepeated) {
        std::optional<Program> program = judging_.take_sanitized_program();
        if (!program) return false;
        CaseRunner sanitized = judging_.runner_for(*std::move(program));
        Finding finding{unrepeated.position, unrepeated.test_case,
                        sanitized.decide(unrepeated.test_case)};
        if (sanitized.verdict(finding.test_case, finding.outcome) != Verdict::undefined_behaviour)
            return false;
        record_failure(sanitized, std::move(finding));
        return true;
    }

    void check_under_sanitizers(Program program, CaseRunner& plain, Coverage& coverage) {
        CaseRunner sanitized = judging_.runner_for(std::move(program));
        // With a time budget, no further than the plain build got: there the answers were right.
        const std::uint64_t reached =
            plan_.budget ? position_in_run(result_.cases_run - slow_cases_, {1, plan_.shard.count})
                         : cases_.count;
        const Clock::time_point deadline =
            after(plan_.budget ? *plan_.budget * sanitizers_share
                               : std::max(sanitizers_budget, Seconds(result_.run_seconds)));
        const double plain_seconds = result_.run_seconds;
        const std::optional<Finding> finding =
            find_failure(sanitized, cases_, std::min(plan_.sanitized_cases, reached), deadline);
        result_.sanitizer_seconds = result_.run_seconds - plain_seconds;
        coverage.sanitized = sanitized.tally().cases;
        const Message checked = counted(coverage.sanitized, msg::cases);
        if (finding &&
            (!is_limit(finding->outcome.ending) || hangs_in_one_build(plain, *finding))) {
            record_failure(sanitized, *finding);
        } else if (finding) {
            // The sanitizers cost time and memory, so this proves nothing by itself.
            result_.notes.push_back(msg::sanitizers_hit_limit(
                checked, finding->test_case.id,
                problem_.convention().size_name(finding->test_case.arguments)));
        } else if (!plan_.budget && Clock::now() > deadline) {
            result_.notes.push_back(msg::sanitizers_ran_out_of_time(checked));
        }
    }

    /// The sanitizers slow a program down some ten times, and never from an instant to a limit.
    bool hangs_in_one_build(CaseRunner& plain_runner, const Finding& limited) const {
        constexpr double instant_share = 1.0 / 200;
        constexpr std::uint64_t heaviest_instant = 200;
        const Case& test_case = limited.test_case;
        if (test_case.weight > heaviest_instant) return false;
        const Outcome plain = plain_runner.decide(test_case);
        if (plain.charged_time > sanitizers_time_limit * instant_share ||
            plain.peak_memory > judging_.limits.memory / 16)
            return false;
        // They fill a huge block that the plain build never touches, and that shows in the first
        // case.
        if (limited.outcome.ending != Ending::memory_limit || limited.position > 0) return true;
        throw HarnessError(msg::sanitizers_exhaust_memory(submission_.name));
    }

    void record_failure(CaseRunner& runner, Finding finding) {
        if (finding.repeats == Finding::Repeats::not_yet) {
            if (finding.outcome.value) problem_.oracle().confirm(finding.test_case);
            runner.repeat_failure(finding);
        }
        if (finding.repeats == Finding::Repeats::not_yet) {
            throw HarnessError(msg::failure_not_repeated(
                submission_.name,
                describe_warm_failure(problem_, finding.test_case, finding.outcome)));
        }
        // The sanitizers run only after all cases have passed, and those still count.
        result_.cases_run = std::max(result_.cases_run, finding.position + 1);
        finding.position = position_in_run(finding.position, plan_.shard);
        explain_failure(judging_, runner, cases_, std::move(finding));
    }

    Judging& judging_;
    const Submission& submission_ = judging_.submission;
    const Problem& problem_ = judging_.problem;
    const Plan& plan_ = judging_.plan;
    SubmissionResult& result_ = judging_.result;
    Cases cases_;
    Message assumed_note_;
    Message unreached_note_;
    std::uint64_t slow_cases_ = 0;  ///< passed in the search for slow inputs
    std::mutex left_out_mutex_;
    std::vector<std::uint64_t> left_out_;  ///< for lack of time
};

SubmissionResult judge_in_its_runtime(const Submission& submission, const Plan& plan,
                                      Builder& builder) {
    const SubmissionResult blank{.path = submission.name,
                                 .language = std::string(language_name(submission)),
                                 .position = submission.position,
                                 .expected = submission.expected,
                                 .problem = submission.problem->description().id,
                                 .problem_title = submission.problem->description().title,
                                 .problem_aliases = submission.problem->description().aliases};
    SubmissionResult result = blank;
    try {
        if (!submission.error.empty()) throw HarnessError(submission.error);
        const std::string source = source_of(submission);
        try {
            Judging judging(submission, plan, builder, source, result);
            SubmissionRun(judging).judge();
            // The first call has shown that the misfit is real, so no input is to blame.
            if (const Failure* failure = result.failure();
                failure != nullptr && !submission.misfit.empty() && result.cases_run <= 1) {
                throw CompileError{submission.misfit, failure->message.english()};
            }
        } catch (const CompileError& error) {
            result = blank;
            result.judgement.emplace<Failure>(describe_compile_error(submission, source, error))
                .verdict = Verdict::compile_error;
        }
        result.notes = joined(submission.notes, result.notes);
    } catch (const std::exception& error) {
        throw_if_interrupted();  // a signal sent to all processes explains the error
        result = blank;
        result.judgement = NoVerdict{message_of(error)};
    }
    return result;
}

}  // namespace

std::uint64_t hash_of_id(const Case& test_case) {
    return hash_bytes(std::as_bytes(std::span(test_case.id)));
}

SubmissionResult judge(const Submission& submission, const Plan& plan, Builder& builder) {
    try {
        return judge_in_its_runtime(submission, plan, builder);
    } catch (const NeedsAlternativeRuntime&) {
        SubmissionResult result =
            judge_in_its_runtime(on_alternative_runtime(submission), plan, builder);
        result.used_alternative_runtime = true;
        // The usual runtime has compiled it, so this one is too old.
        if (const Failure* failure = result.failure();
            failure != nullptr && failure->verdict == Verdict::compile_error)
            result.judgement = NoVerdict{Message(failure->message)};
        if (result.verdict()) return result;
        const AlternativeRuntime& other = *submission.language->alternative;
        result.judgement =
            NoVerdict{msg::alternative_unavailable(other.usual_title, other.title, result.error())};
        result.notes.clear();
        return result;
    }
}

}  // namespace ricochet
