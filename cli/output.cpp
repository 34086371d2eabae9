#include "cli/output.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <set>

#include "base/descriptor.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/spelling.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/documents/document.h"
#include "report/json/json.h"
#include "report/log_guard.h"
#include "runner/languages/language.h"
#include "value/json.h"

namespace ricochet {
namespace {

const Format& chosen_format(const OutputOptions& options) {
    std::vector<std::string> names;
    for (const Format& format : formats()) {
        const bool chosen =
            options.format.empty()
                ? !format.extension.empty() && format.extension == lower_extension(options.output)
                : format.name == lower_case(options.format);
        if (chosen) return format;
        names.emplace_back(format.name);
    }
    if (options.format.empty()) return formats().front();
    throw InputError(
        fmt::format("--format takes one of {}, not `{}`", fmt::join(names, " "), options.format));
}

ExitCode exit_code(const Report& report, Severity fail_on) {
    const auto unjudged = [](const SubmissionResult& result) {
        return !result.verdict() && !is_known(result);
    };
    if (!report.complete || std::ranges::any_of(report.submissions, unjudged))
        return ExitCode::harness_failed;
    const auto is_tolerated = [fail_on](const SubmissionResult& result) {
        return !fails_the_run(result, fail_on);
    };
    const bool all_passed = std::ranges::all_of(report.submissions, is_tolerated) &&
                            std::ranges::none_of(report.benchmarks, &BenchmarkResult::too_slow);
    return all_passed ? ExitCode::passed : ExitCode::rejected;
}

bool is_stdout(const std::string& output) {
    return is_one_of(output, {"", "-", "/dev/stdout"});
}

/// What `solve` writes: a picture, or a value on the first line.
bool is_answer(std::string_view text) {
    return contains(text.substr(0, 200), "<svg") || read_json(take_until(text, '\n')).has_value();
}

/// Empty if the file may be written.
std::string objection_to(const fs::path& file, std::span<const std::string> inputs,
                         OutputKind kind) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (!fs::status_known(status)) return error.message();
    if (fs::is_directory(status)) return "this is a folder; name a file";
    if (fs::exists(status) && access(file.c_str(), W_OK) != 0) return std::strerror(errno);
    if (fs::exists(status) && !fs::is_regular_file(status)) return {};
    // The file is made beside its place, and then renamed.
    const fs::path target = fs::weakly_canonical(file, error);
    if (!fs::is_directory(target.parent_path(), error)) return "its folder does not exist";
    if (access(target.parent_path().c_str(), W_OK | X_OK) != 0)
        return fmt::format("its folder cannot be written: {}", std::strerror(errno));
    if (!fs::exists(status)) return {};

    const auto is_same = [&](const std::string& input) {
        return fs::equivalent(input, file, error);
    };
    if (std::ranges::any_of(inputs, is_same)) return "this would overwrite an input";
    if (language_of(target) != nullptr || is_notebook(target))
        return "this would overwrite a source file; name another";
    const std::string text = read_file(file, max_report_bytes);
    const bool is_replaceable = kind == OutputKind::report
                                    ? is_report(text)
                                    : is_answer(text) && lower_extension(target) != ".in";
    if (is_replaceable || trimmed(text).empty()) return {};
    return fmt::format(
        "this would overwrite a file that is no {}; name another, or remove it first",
        kind == OutputKind::report ? "report" : "answer");
}

void write_stdout(std::string_view text) {
    write_all(STDOUT_FILENO, text, "to stdout");
}

/// GitHub names the file in this variable. A summary that cannot be written changes no result.
void add_job_summary(const Report& report, Style style) {
    const fs::path file = variable("GITHUB_STEP_SUMMARY");
    if (file.empty()) return;
    std::ofstream summary(file, std::ios::app);
    write_markdown_report(report, style, [&](std::string_view text) { summary << text; });
    if (!summary.flush())
        print_error(fmt::format("warning: cannot write the job summary {}", file.string()));
}

}  // namespace

Report read_report(const std::string& name) {
    const std::string text = read_file(name == "-" ? "/dev/stdin" : name, max_report_bytes + 1);
    if (text.size() > max_report_bytes)
        throw InputError(fmt::format("{}: over 256 MiB, the limit for a report", name));
    return parse_report(text, name);
}

std::optional<Report> read_baseline(const OutputOptions& options) {
    if (options.baseline.empty()) return std::nullopt;
    Report baseline = read_report(options.baseline);
    if (baseline.benchmarks.empty()) return baseline;
    throw InputError(fmt::format(
        "--baseline {}: this is a report of benchmarks; name one of `judge`", options.baseline));
}

void check_output(const OutputOptions& options, std::span<const std::string> inputs,
                  OutputKind kind) {
    chosen_format(options);
    if (is_stdout(options.output)) return;
    const std::string objection = objection_to(fs::absolute(options.output), inputs, kind);
    if (!objection.empty())
        throw InputError(fmt::format("--output {}: {}", options.output, objection));
}

ExitCode deliver(const Report& report, const OutputOptions& options) {
    std::set<std::string> errors;
    for (const SubmissionResult& result : report.submissions) {
        const std::string error = result.error().english();
        if (!result.verdict() && errors.insert(error).second) print_error(error);
    }
    const Format& format = chosen_format(options);
    Style style = stdout_style(options.language);
    style.fail_on = options.fail_on;
    style.repository = variable("GITHUB_WORKSPACE");
    if (format.has_log_commands) add_job_summary(report, style);
    if (is_stdout(options.output)) {
        write_without_log_commands(format, report, style, write_stdout);
        return exit_code(report, options.fail_on);
    }
    try {
        replace_file(options.output, [&](const Sink& sink) {
            Style plain = style;
            plain.colour = false;
            write_without_log_commands(format, report, plain, sink);
        });
    } catch (const std::runtime_error&) {
        write_without_log_commands(formats().front(), report, style,
                                   print);  // so that the result is not lost with the file
        throw;
    }
    write_without_log_commands(formats().front(), report, style, print);
    return exit_code(report, options.fail_on);
}

}  // namespace ricochet
