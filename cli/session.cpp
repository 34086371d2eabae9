#include "cli/session.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <thread>

#include "base/errors.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "cli/output.h"
#include "problem/ricochet/ricochet_problem.h"
#include "problem/saved_cases.h"

namespace ricochet {
namespace {

std::vector<Submission> gather(const Options& options, const Problem& problem, Report& report) {
    std::vector<Submission> found = find_submissions(options.operands, problem, report.warnings);
    for (const std::string& path : options.allow_read) {
        if (options.commands.empty()) throw InputError("--allow-read applies only to a --command");
        if (!fs::exists(path))
            throw InputError(fmt::format("--allow-read {}: no such file or folder", path));
    }
    for (const std::string& line : options.commands) {
        found.push_back(
            command_submission(line, {options.allow_read.begin(), options.allow_read.end()}));
    }
    if (found.empty())
        throw InputError(
            fmt::format("name a submission, as in `ricochet {} mine.py`", report.command));

    std::vector<std::string> names;
    for (Submission& submission : found) {
        submission.position = names.size();
        names.push_back(submission.name);
        if (report.command != "judge") submission.expected.clear();
    }
    check_output(options, names);
    if (!options.save.empty() && fs::exists(options.save) && !fs::is_directory(options.save)) {
        throw InputError(fmt::format("--save {}: this is not a folder", options.save));
    }
    return found;
}

Workspace make_workspace(const Options& options) {
    catch_interrupts();  // from here on there is a scratch folder to remove
    Limits limits;
    if (options.time_limit) limits.time = Seconds(*options.time_limit);
    if (options.memory_limit) limits.memory = *options.memory_limit * mebibyte;
    return Workspace(!options.no_sandbox, limits);
}

std::string digest_of(const Submission& submission) {
    try {
        return digest({submission.name, source_of(submission)});
    } catch (const InputError&) {
        return submission.name;  // judging it tells the user
    }
}

}  // namespace

Session::Session(const Options& options, std::string command)
    : problem(ricochet_problem()),
      report{.command = std::move(command), .shard = options.shard},
      submissions(gather(options, problem, report)),
      workspace(make_workspace(options)),
      options_(options) {
    if (options.time_limit) plan.limits.time = Seconds(*options.time_limit);
    if (options.memory_limit) plan.limits.memory = *options.memory_limit * mebibyte;
    if (options.shrink_seconds) plan.shrink_budget = Seconds(*options.shrink_seconds);
    plan.cold = options.cold;
    plan.jobs =
        options.jobs.value_or(static_cast<int>(std::max(1U, std::thread::hardware_concurrency())));
    plan.progress = progress_.reporter();
    report.settings["time limit"] = fmt::format("{:g} s", plan.limits.time.count());
    report.settings["memory limit"] = fmt::format("{} MiB", plan.limits.memory / mebibyte);
    if (options.no_sandbox) report.settings["sandbox"] = "off";
    for (const Submission& submission : submissions)
        sources_digest_ = digest({sources_digest_, digest_of(submission)});
}

void Session::identify_run() {
    report.run = digest({RICOCHET_VERSION, sources_digest_});
    for (const auto& [name, value] : report.settings)
        report.run = digest({report.run, name, value});
}

std::string Session::replay_command(const Submission& submission, const FailedCase& failed) const {
    std::vector<std::string> words{"ricochet", "judge"};
    const auto add = [&](std::string flag, std::string value) {
        // Apart, a value that starts with a dash would be taken for a flag.
        if (value.starts_with('-')) return words.push_back(fmt::format("{}={}", flag, value));
        words.push_back(std::move(flag));
        words.push_back(std::move(value));
    };
    if (submission.kind == Submission::Kind::command) {
        add("--command", submission.name);
        for (const std::string& path : options_.allow_read) add("--allow-read", path);
    } else {
        words.push_back(submission.name.starts_with('-') ? "./" + submission.name
                                                         : submission.name);
    }
    if (!options_.cases.empty() && failed.shrunk_from.empty()) add("--cases", options_.cases);
    add("--case", failed.id);
    if (options_.time_limit) add("--time-limit", fmt::format("{}", *options_.time_limit));
    if (options_.memory_limit) add("--memory-limit", std::to_string(*options_.memory_limit));
    if (options_.no_sandbox) words.emplace_back("--no-sandbox");
    std::ranges::transform(words, words.begin(), shell_quoted);
    return fmt::to_string(fmt::join(words, " "));
}

void Session::save(Failure& failure, const FailedCase& failed) const {
    const std::string input = problem.write(failed.arguments);
    const std::string name =
        fmt::format("{}-{:.8}", problem.measure(failed.arguments).name, digest({input}));
    failure.saved = save_case(options_.save, name, input, failed.expected.integer()).string();
}

ExitCode Session::finish() {
    progress_.erase();
    identify_run();
    report.complete = interruption() == 0;
    bool unsaved = false;
    for (SubmissionResult& result : report.submissions) {
        if (!result.failure || !result.failure->test_case) continue;
        const FailedCase& failed = *result.failure->test_case;
        result.failure->replay = replay_command(submissions.at(result.position), failed);
        try {
            if (!options_.save.empty()) save(*result.failure, failed);
        } catch (const std::runtime_error& error) {
            print_error(error.what());  // and the report still shows the case
            unsaved = true;
        }
    }
    const ExitCode code = deliver(report, options_);
    return unsaved ? ExitCode::harness_failed : code;
}

}  // namespace ricochet
