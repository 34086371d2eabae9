#include <fmt/format.h>
#include <algorithm>
#include <tuple>

#include "base/files.h"
#include "base/messages/checker.h"
#include "base/messages/report.h"
#include "base/text.h"
#include "report/formats.h"
#include "report/log_guard.h"
#include "report/text/text.h"
#include "report/wording/groups.h"
#include "report/wording/quantities.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

/// The runner cuts a message off after 4,096 characters.
constexpr std::size_t longest_annotation = 4000;

std::string escaped_message(std::string_view text) {
    return replaced(replaced(replaced(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
}

std::string escaped_property(std::string_view text) {
    return replaced(replaced(escaped_message(text), ":", "%3A"), ",", "%2C");
}

/// Empty for a result that the change under review has nothing to do with.
std::string_view level_of(const SubmissionResult& result, Severity fail_on) {
    if (fails_the_run(result, fail_on)) return "error";
    if (is_mended(result)) return "notice";
    const bool is_untouched =
        is_known(result) && result.since_baseline && !result.since_baseline->edited;
    return passed(result) || is_untouched ? "" : "warning";
}

/// The number in the first `FILE:NUMBER` of a text; 0 if there is none.
int line_of_file_in(std::string_view text, const std::string& file) {
    const std::string mark = file + ':';
    for (auto at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
        const std::string_view rest = text.substr(at + mark.size());
        if (const auto line =
                parse_number<int>(rest.substr(0, rest.find_first_not_of("0123456789"))))
            return *line;
    }
    return 0;
}

/// The line that the failure blames, or else the first.
int annotated_line(const SubmissionResult& result) {
    const Failure* failure = result.failure();
    if (failure == nullptr) return 1;
    std::vector texts{failure->message.english(), failure->hint.english(), failure->details};
    for (const Message& note : result.notes) {
        if (note.id() == msg::hot_line("", "", "", "").id()) texts.push_back(note.english());
    }
    for (const std::string& text : texts) {
        if (const int line = line_of_file_in(text, fs::path(result.path).filename()); line > 0)
            return line;
    }
    return 1;
}

/// GitHub wants the path from the top of the repository, wherever the command ran.
std::string annotated_file(const Report& report, const std::string& path, Style style) {
    const fs::path whole = (fs::path(report.directory) / path).lexically_normal();
    for (const std::string_view top : {style.repository, std::string_view(report.directory)}) {
        const fs::path within = whole.lexically_relative(top);
        if (!top.empty() && !within.empty() && *within.begin() != "..") return within;
    }
    return fs::path(path).lexically_normal();
}

std::string annotation(const Report& report, const SubmissionResult& result, Style style) {
    const auto title =
        fmt::format("{}: {}", verdict_phrase(result, style).text, problem_name(result, style));
    const auto message = abridged(trimmed(describe_briefly(result, style)), longest_annotation);
    return fmt::format("::{} file={},line={},title={}::{}\n", level_of(result, style.fail_on),
                       escaped_property(printable(annotated_file(report, result.path, style))),
                       annotated_line(result), escaped_property(title), escaped_message(message));
}

}  // namespace

void write_github_report(const Report& report, Style style, const Sink& sink) {
    style.colour = false;
    std::vector<const SubmissionResult*> annotated;
    for (const SubmissionResult& result : report.submissions) {
        if (!level_of(result, style.fail_on).empty()) annotated.push_back(&result);
    }
    // GitHub shows only the first ten of each level.
    std::ranges::stable_sort(annotated, {}, [](const SubmissionResult* result) {
        return std::tuple(passed(*result), is_known(*result), is_unjudged(*result),
                          severity_of(*result));
    });
    for (const SubmissionResult* result : annotated) sink(annotation(report, *result, style));
    for (const BenchmarkResult& benchmark : report.benchmarks) {
        if (!benchmark.too_slow) continue;
        sink(fmt::format("::error title={}::{}\n", escaped_property(printable(benchmark.name)),
                         escaped_message(say(
                             style, msg::times_baseline(format_ratio(benchmark.ratio, style))))));
    }
    for (const Message& warning : report.warnings)
        sink(fmt::format("::warning::{}\n", escaped_message(say(style, warning))));
    write_without_log_commands(formats().front(), report, style, sink);
}

}  // namespace ricochet
