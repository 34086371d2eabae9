#include "cli/session.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "base/errors.h"
#include "base/interrupt.h"
#include "base/messages/machine.h"
#include "base/messages/repository.h"
#include "base/messages/skips.h"
#include "base/text.h"
#include "checker/verdict_store.h"
#include "cli/output.h"
#include "cli/replay.h"
#include "cli/result_log.h"
#include "cli/submissions.h"
#include "report/baseline.h"
#include "report/text/text.h"
#include "report/wording/progress.h"

namespace ricochet {
namespace {

/// The same on Windows, where git may change the ends of lines. Empty if there is no source.
std::string digest_of(const Submission& submission) {
    if (submission.kind != Submission::Kind::source) return {};
    try {
        return digest({replaced(source_of(submission), "\r\n", "\n")});
    } catch (const InputError&) {
        return {};  // judging it tells the user
    }
}

/// The folder is made only when a case is saved, so the nearest one that exists must allow that.
void check_save_folder(const std::string& folder) {
    fs::path nearest = fs::absolute(folder);
    std::error_code error;
    while (!fs::exists(fs::symlink_status(nearest, error))) nearest = nearest.parent_path();
    const std::string subject = nearest == fs::absolute(folder) ? "this" : nearest.string();
    if (!fs::is_directory(nearest, error))
        throw InputError(fmt::format("--save {}: {} is not a folder", folder, subject));
    if (access(nearest.c_str(), W_OK | X_OK) == 0) return;
    throw InputError(
        fmt::format("--save {}: {} cannot be written: {}", folder, subject, std::strerror(errno)));
}

void check_destinations(const Options& options, const std::vector<Submission>& submissions) {
    std::vector<std::string> inputs{options.against, options.checker, options.generator,
                                    options.validator, options.baseline};
    for (const Submission& submission : submissions) inputs.push_back(submission.name);
    check_output(options, inputs);
    if (!options.save.empty()) check_save_folder(options.save);
}

/// Someone who writes only Python would not know why `g++` is wanted.
void explain_missing_tool(SubmissionResult& result, const Submission& submission,
                          Builder& builder) {
    const Message error = result.error();
    if (error.id() != msg::not_on_path("", "").id() || submission.language == nullptr) return;
    try {
        builder.toolchain(submission.language->locate);
        result.judgement = NoVerdict{msg::needed_by_problem(error)};
    } catch (const HarnessError&) {
        return;  // The tool is that of the file's own language.
    }
}

/// As in "10", or "2-16". There must be a number.
std::string range_of(const std::set<double>& numbers) {
    const std::string least = fmt::format("{:.7g}", *numbers.begin());
    return numbers.size() == 1 ? least : fmt::format("{}-{:.7g}", least, *numbers.rbegin());
}

}  // namespace

Plan plan_from(const Options& options) {
    Plan plan{.cold = options.cold, .jobs = options.job_count()};
    if (options.time_limit) plan.time_limit = Seconds(*options.time_limit);
    if (options.memory_limit) plan.memory_limit = *options.memory_limit * mebibyte;
    if (options.output_limit) plan.output_limit = *options.output_limit * mebibyte;
    if (options.thread_limit) plan.thread_limit = *options.thread_limit;
    if (options.shrink_seconds) plan.shrink_budget = Seconds(*options.shrink_seconds);
    return plan;
}

Session::Session(const Options& options, std::string command)
    : options_(options),
      problems_(options),
      baseline_(read_baseline(options)),
      report{
          .command = std::move(command), .shard = options.shard, .directory = fs::current_path()},
      submissions(find_submissions(options, problems_, report)),
      plan(plan_from(options)) {
    if (submissions.empty() && report.skipped.empty()) {
        throw InputError(
            fmt::format("name a submission, as in `ricochet {} mine.py`", report.command));
    }
    for (const Submission& submission : submissions) require_reference(*submission.problem);
    check_destinations(options, submissions);
    builder();
    // A run of given cases tries no others.
    plan.rates_results = options.cases.empty() && options.case_id.empty();
    plan.progress = progress_.reporter();
    // For `compare`, which judges by itself.
    if (plan.progress && submissions.size() > 1) {
        plan.on_result = [this](const SubmissionResult& result) {
            progress_.replace_with(describe_in_a_line(result, stderr_style(options_.language)));
        };
    }
    for (Submission& submission : submissions) {
        if (report.command != "judge") submission.expected.clear();
        const std::string& source = source_digests_[submission.name] = digest_of(submission);
        depend_on(digest({submission.name, source, submission.problem->description().digest}));
    }
    if (baseline_) depend_on("baseline " + baseline_->run);
    record_settings();
}

void Session::record_settings() {
    // Limits differ by problem and by language.
    std::set<double> seconds;
    std::set<double> mebibytes;
    for (const Submission& submission : submissions) {
        const Limits limits = plan.limits(*submission.problem, submission.language);
        seconds.insert(limits.time.count());
        mebibytes.insert(static_cast<double>(limits.memory) / mebibyte);
    }
    if (!submissions.empty()) {
        report.settings["time limit"] = range_of(seconds) + " s";
        report.settings["memory limit"] = range_of(mebibytes) + " MiB";
    }
    if (options_.tolerance) report.settings["tolerance"] = fmt::format("{:g}", *options_.tolerance);
    if (options_.no_sandbox) report.settings["sandbox"] = "off";
    for (const auto& [name, value] : {std::pair{"problem", &options_.problem},
                                      {"config", &options_.repository.file},
                                      {"against", &options_.against},
                                      {"constraints", &options_.constraints},
                                      {"signature", &options_.signature},
                                      {"input", &options_.input},
                                      {"generator", &options_.generator},
                                      {"validator", &options_.validator},
                                      {"compare", &options_.compare},
                                      {"checker", &options_.checker}}) {
        if (!value->empty()) report.settings[name] = *value;
    }
}

bool Session::has_one_problem() const {
    return !submissions.empty() &&
           std::ranges::adjacent_find(submissions, std::not_equal_to{}, &Submission::problem) ==
               submissions.end();
}

const Problem& Session::only_problem(std::string_view user) const {
    if (has_one_problem()) return *submissions.front().problem;
    throw InputError(
        fmt::format("{} needs the files of one problem; choose it with --problem", user));
}

void Session::judge_all(std::span<const Submission> share) {
    std::set<std::uint64_t> positions;
    for (const Submission& submission : share) positions.insert(submission.position);
    const auto is_remembered = [this](std::uint64_t position) {
        const auto kept = VerdictSlot(submissions.at(position), plan, builder()).find();
        return kept && kept->result.left_out.empty();
    };
    const bool remembers = !plan.verdicts.empty() && !plan.ignores_verdicts;
    ResultLog log(positions, remembers ? std::function(is_remembered) : nullptr,
                  stderr_style(options_.language));
    Plan logged = plan;
    if (submissions.size() > 1) {
        logged.on_result = [&, started = Clock::now()](const SubmissionResult& result) {
            const std::string line = log.line_for(result, Clock::now() - started);
            if (!line.empty()) progress_.replace_with(line);
        };
    }
    if (plan.progress) {
        logged.progress = [&](std::string_view text) {
            const std::optional<Seconds> left = log.left();
            plan.progress(left ? fmt::format("{}  {}", format_time_left(*left), text) : text);
        };
    }
    report.submissions = ricochet::judge_all(share, logged, builder());
    std::set<std::uint64_t> judged;
    for (const SubmissionResult& result : report.submissions) judged.insert(result.position);
    for (const Submission& submission : share) {
        if (judged.contains(submission.position)) continue;
        report.skipped.push_back({submission.name, msg::skip_interrupted()});
    }
}

void Session::depend_on(std::string_view input) {
    sources_digest_ = digest({sources_digest_, input});
}

void Session::identify_run() {
    report.run = digest({RICOCHET_VERSION, sources_digest_});
    for (const auto& [name, value] : report.settings)
        report.run = digest({report.run, name, value});
}

SubmissionResult Session::unjudged_file(const Submission& submission) const {
    const Problem::Description& problem = submission.problem->description();
    return {.path = submission.name,
            .position = submission.position,
            .problem = problem.id,
            .problem_title = problem.title,
            .source_digest = source_digests_.at(submission.name)};
}

void Session::compare_results(const Report& baseline) {
    std::set<std::uint64_t> reported;
    for (const SubmissionResult& result : report.submissions) reported.insert(result.position);
    std::vector<SubmissionResult> elsewhere;
    for (const Submission& submission : submissions) {
        if (!reported.contains(submission.position)) elsewhere.push_back(unjudged_file(submission));
    }
    compare_with_baseline(report, baseline, options_.baseline, elsewhere);
}

void Session::complete_failure(Failure& failure, FailedCase& failed,
                               const Submission& submission) const {
    const Problem& problem = *submission.problem;
    const bool has_lasting_id = !failed.id.empty() && problem.inputs().is_lasting(failed.id);
    const std::string name =
        has_lasting_id ? failed.id : problem.convention().spell(failed.arguments);
    if (!name.empty())
        failure.replay = replay_command(submission, name,
                                        has_lasting_id && failed.shrunk_from.empty(), options_);
    failure.saved = save_failed_case(failed, problem, options_.save);
    if (!name.empty()) return;
    // A large input can be named only by its file.
    if (failed.id.empty()) failed.id = failure.saved;
    failure.replay = replay_command(submission, failure.saved, false, options_);
}

void Session::complete_slowest(SlowestInput& slowest, FailedCase& input,
                               const Submission& submission) const {
    const Problem& problem = *submission.problem;
    slowest.saved = save_failed_case(input, problem, options_.save);
    if (!problem.inputs().is_lasting(input.id))
        input.id = problem.convention().spell(input.arguments);
    if (input.id.empty()) input.id = slowest.saved;
    slowest.replay = replay_command(submission, input.id, false, options_);
}

ExitCode Session::finish() {
    progress_.erase();
    identify_run();
    report.complete = interruption() == 0;
    bool unsaved = false;
    for (SubmissionResult& result : report.submissions) {
        const Submission& submission = submissions.at(result.position);
        result.source_digest = source_digests_.at(submission.name);
        if (report.complete) explain_missing_tool(result, submission, builder());
        try {
            if (Failure* failure = result.failure(); failure && failure->test_case)
                complete_failure(*failure, *failure->test_case, submission);
            if (auto& slowest = result.slowest; slowest && slowest->test_case)
                complete_slowest(*slowest, *slowest->test_case, submission);
        } catch (const std::runtime_error& error) {
            print_error(error.what());  // and the report still shows the case
            unsaved = true;
        }
    }
    if (baseline_) compare_results(*baseline_);
    const ExitCode code = deliver(report, options_);
    if (!submissions.empty()) return unsaved ? ExitCode::harness_failed : code;
    throw_nothing_judged(report.skipped.front());
}

}  // namespace ricochet
