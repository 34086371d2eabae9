// What each record of a report is in JSON. docs/reports.md promises these fields.

#include "report/json/records.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/errors.h"
#include "report/drawing/moves.h"
#include "report/wording/values.h"
#include "report/wording/wording.h"

namespace ricochet::report_json {

/// Raised only by a change that an older reader would misread. New fields leave it alone.
constexpr int format_version = 1;

/// The first release judged only this problem, and did not name it.
constexpr std::string_view first_problem = "169199";
constexpr std::string_view first_problem_title = "Ricochet Robot";

template <typename Enum>
void transfer_name(const JsonField& field, Enum& value, std::span<const std::string_view> names,
                   std::string_view what) {
    std::string name(names[static_cast<std::size_t>(value)]);
    transfer(field, name);
    const auto found = std::ranges::find(names, name);
    field.require(found != names.end(), what);
    if (field.is_read()) value = static_cast<Enum>(found - names.begin());
}

void transfer(const JsonField& field, Verdict& verdict) {
    transfer_name(field, verdict, verdict_names, "a verdict, such as AC or WA");
}

void transfer(const JsonField& field, Severity& severity) {
    transfer_name(field, severity, severity_names, "a severity: common, rare or limits");
}

void transfer(const JsonField& field, SinceBaseline::State& state) {
    transfer_name(field, state, state_names, "a state: new, known or mended");
}

void transfer(const JsonField& field, Change& change) {
    transfer_name(field, change, change_names, "a change, such as faster or slower");
}

void transfer(const JsonField& field, Drawing::Point& point) {
    std::vector numbers{point.row, point.column};
    transfer(field, numbers);
    field.require(numbers.size() == 2, "a row and a column");
    if (field.is_read()) point = {numbers[0], numbers[1]};
}

void describe(const JsonField& json, Ratio& ratio) {
    // JSON has no infinity: an interval without an upper end has null there.
    if (json.is_read()) ratio.high = std::numeric_limits<double>::infinity();
    json.required("estimate", ratio.estimate);
    json.required("low", ratio.low);
    json.member("high", ratio.high);
    json.require(ratio.low <= ratio.high, "an interval from `low` up to `high`");
}

/// The grid that JSON leaves out of a drawing: the first argument, if that is an array of strings.
std::vector<std::string> implied_grid(const Arguments& arguments) {
    const auto is_text = [](const Value& row) { return row.is(Value::Kind::text); };
    const bool is_grid = !arguments.empty() && !arguments[0].items().empty() &&
                         std::ranges::all_of(arguments[0].items(), is_text);
    return is_grid ? arguments[0].texts() : std::vector<std::string>();
}

void describe_drawing(const JsonField& json, Drawing& drawing, const Arguments& arguments) {
    auto& [grid, path, reachable] = drawing;
    if (json.is_read()) grid = implied_grid(arguments);
    if (json.is_read() || grid != implied_grid(arguments)) json.member("grid", grid);
    if (json.is_read() || !reachable.empty()) json.member("reachable", reachable);
    for (const auto [row, column] : reachable)
        json.require("reachable", inside(grid, row, column), "cells inside its grid");
    if (path.empty() && !json.has("start") && !json.has("moves")) return;
    Drawing::Point start = path.empty() ? Drawing::Point{} : path.front();
    std::string moves = encode_moves(path);
    json.required("start", start);
    json.required("moves", moves);
    if (!json.is_read()) return;
    path = decode_moves(moves, start, grid);
    json.require(!path.empty(), "a path inside its grid, with moves such as \"R2D13\"");
}

/// A case has no object of its own: its members are among those of a failure or a slowest input.
void describe_case(const JsonField& json, std::optional<FailedCase>& test_case) {
    if (json.has("case") || json.has("arguments")) test_case.emplace();
    if (!test_case) {
        for (const char* key :
             {"case", "position", "shrunk_from", "names", "arguments", "expected", "drawing"})
            json.derived(key, {});
        return;
    }
    json.required("case", test_case->id);
    json.member("position", test_case->position);
    json.member("shrunk_from", test_case->shrunk_from);
    json.member("names", test_case->names);
    json.member("arguments", test_case->arguments);
    json.member("expected", test_case->expected);
    if (json.is_read() || test_case->input) json.member("input", test_case->input);
    if (test_case->drawing.grid.empty() && !json.has("drawing")) return json.derived("drawing", {});
    const JsonField field = json.at("drawing");
    field.as_object([&] { describe_drawing(field, test_case->drawing, test_case->arguments); });
}

/// `actual` is the older member: the integer returned, or else a description of what was.
void describe_returned(const JsonField& json, Failure& failure) {
    Value value = failure.returned_value();
    json.member("returned", value);
    if (json.is_read() && !value.is(Value::Kind::nothing)) {
        failure.returned = std::move(value);
    } else if (json.has("actual") && !json.at("actual").json().is_string()) {
        std::int64_t number = 0;
        json.required("actual", number);
        failure.returned = Value(number);
    } else if (json.has("actual")) {
        json.member("actual", failure.returned.emplace<Message>());
    } else if (auto* description = std::get_if<Message>(&failure.returned)) {
        json.member("actual", *description);
    } else {
        const bool is_plain = value.is(Value::Kind::integer) || value.is(Value::Kind::nothing);
        json.derived("actual", is_plain ? value : brief(value, columns_in_message));
    }
}

void describe(const JsonField& json, DifferingPlace& place) {
    json.required("in_expected", place.in_expected);
    json.required("in_returned", place.in_returned);
}

void describe(const JsonField& json, OrdinarySample& sample) {
    json.required("tried", sample.tried);
    json.required("failed", sample.failed);
    json.require("failed", sample.failed <= sample.tried, "at most `tried`");
}

void describe(const JsonField& json, Failure& failure) {
    json.require("message", json.has("message"), "a string");
    json.member("message", failure.message);
    json.member("replay", failure.replay);
    json.member("hint", failure.hint);
    json.member("severity", failure.severity);
    json.member("sample", failure.sample);
    json.member("details", failure.details);
    json.member("output", failure.output);
    json.member("saved", failure.saved);
    json.member("against", failure.against);
    json.member("several_answers", failure.several_answers);
    if (json.is_read() || failure.difference) json.member("difference", failure.difference);
    describe_case(json, failure.test_case);
    describe_returned(json, failure);
}

void describe(const JsonField& json, Coverage::Enumeration& size) {
    json.required("run", size.run);
    json.required("total", size.total);
    if (json.is_read() || !size.name.empty()) json.member("name", size.name);
}

void describe(const JsonField& json, Coverage& coverage) {
    json.member("families", coverage.families);
    json.member("sizes", coverage.sizes);
    json.member("answers", coverage.answers);
    json.member("sanitized", coverage.sanitized);
    json.member("slowest_case", coverage.slowest_case);
    json.member("slowest_seconds", coverage.slowest_seconds);
    json.member("planned", coverage.planned);
}

void describe(const JsonField& json, Standing::Workload& workload) {
    json.required("name", workload.name);
    json.required("seconds", workload.seconds);
    json.required("ratio", workload.ratio);
    json.member("too_slow", workload.too_slow);
}

void describe(const JsonField& json, Standing& standing) {
    json.required("rank", standing.rank);
    json.required("ratio", standing.ratio);
    json.member("too_slow", standing.too_slow);
    json.member("failed_workload", standing.failed_workload);
    json.member("workloads", standing.workloads);
    json.member("own_slowest", standing.own_slowest);
}

void describe(const JsonField& json, CallTime& time) {
    json.required("seconds", time.seconds);
    json.required("stopped", time.stopped);
}

void describe(const JsonField& json, GrowthPoint& point) {
    describe(json, point.time);
    json.required("size", point.size);
}

void describe(const JsonField& json, GrowthFit& fit) {
    json.member("power", fit.power);
    json.derived("exponential", !fit.power);
    json.required("seconds_at_limit", fit.seconds_at_limit);
}

void describe(const JsonField& json, Growth& growth) {
    json.required("counts_items", growth.counts_items);
    json.required("largest_size", growth.largest_size);
    json.member("points", growth.points);
    json.member("fit", growth.fit);
}

void describe(const JsonField& json, SlowestInput& slowest) {
    json.required("size", slowest.size);
    json.required("time", slowest.time);
    json.member("typical", slowest.typical);
    json.member("reference", slowest.reference);
    json.required("growth", slowest.growth);
    json.member("replay", slowest.replay);
    json.member("saved", slowest.saved);
    describe_case(json, slowest.test_case);
}

void describe(const JsonField& json, SinceBaseline& since) {
    json.required("state", since.state);
    json.member("edited", since.edited);
    json.member("moved_from", since.moved_from);
}

/// The verdict says which of three members holds the judgement. The other two are null.
void describe_judgement(const JsonField& json, SubmissionResult& result) {
    std::optional<Verdict> verdict = result.verdict();
    const bool may_lack_verdict = !json.is_read() || json.json().contains("error");
    may_lack_verdict ? json.member("verdict", verdict) : json.required("verdict", verdict);
    if (json.is_read() && verdict == Verdict::accepted) {
        json.require("failure", !json.has("failure"), "null when the verdict is AC");
        result.judgement.emplace<Coverage>();
    } else if (json.is_read() && verdict) {
        result.judgement.emplace<Failure>().verdict = *verdict;
    }
    const auto member_or_null = [&](const char* key, auto* part) {
        part != nullptr ? json.member(key, *part) : json.derived(key, {});
    };
    auto* unjudged = std::get_if<NoVerdict>(&result.judgement);
    member_or_null("error", unjudged != nullptr ? &unjudged->error : nullptr);
    member_or_null("coverage", result.coverage());
    member_or_null("failure", result.failure());
}

void describe(const JsonField& json, SubmissionResult& result) {
    if (json.is_read() && !json.has("problem")) {
        result.problem = first_problem;
        result.problem_title = first_problem_title;
    }
    json.required("path", result.path);
    json.member("source_digest", result.source_digest);
    json.member("language", result.language);
    json.member("problem", result.problem);
    json.member("problem_title", result.problem_title);
    json.member("problem_aliases", result.problem_aliases);
    json.member("position", result.position);
    json.member("expected_verdicts", result.expected);
    json.derived("passed", passed(result));
    json.derived("partial", is_partial_pass(result));
    json.member("remembered", result.remembered);
    json.member("since_baseline", result.since_baseline);
    json.member("notes", result.notes);
    json.member("cases_run", result.cases_run);
    json.member("run_seconds", result.run_seconds);
    json.member("sanitizer_seconds", result.sanitizer_seconds);
    json.member("peak_memory_bytes", result.peak_memory_bytes);
    describe_judgement(json, result);
    json.member("standing", result.standing);
    if (json.is_read() || result.slowest) json.member("slowest", result.slowest);

    // A failure of that release has a board even without the member `drawing`.
    Failure* failure = json.is_read() ? result.failure() : nullptr;
    if (failure != nullptr && failure->test_case && result.problem == first_problem &&
        !json.at("failure").json().contains("drawing")) {
        failure->test_case->drawing.grid = implied_grid(failure->test_case->arguments);
    }
}

void describe(const JsonField& json, BenchmarkResult& benchmark) {
    json.required("name", benchmark.name);
    json.required("change", benchmark.change);
    json.member("baseline_seconds", benchmark.baseline_seconds);
    json.member("candidate_seconds", benchmark.candidate_seconds);
    in_both(benchmark) ? json.required("ratio", benchmark.ratio) : json.derived("ratio", {});
    json.member("samples", benchmark.samples);
    json.member("too_slow", benchmark.too_slow);
}

void describe(const JsonField& json, SkippedFile& file) {
    json.required("path", file.path);
    json.require("reason", json.has("reason"), "a string");
    json.member("reason", file.reason);
}

void describe(const JsonField& json, Shard& shard) {
    json.required("index", shard.index);
    json.required("count", shard.count);
    json.require("index", 1 <= shard.index && shard.index <= shard.count, "between 1 and `count`");
}

void describe(const JsonField& json, Report& report) {
    int version = format_version;
    json.required("format_version", version);
    json.require("format_version", version >= 1, "at least 1");
    if (version > format_version) {
        throw InputError(fmt::format(
            "written in format version {}, but this ricochet reads up to {}; upgrade it", version,
            format_version));
    }
    json.member("command", report.command);
    json.member("settings", report.settings);
    json.member("run", report.run);
    json.member("directory", report.directory);
    json.member("baseline", report.baseline);
    json.member("shard", report.shard);
    json.member("complete", report.complete);
    json.derived("remembered", static_cast<std::int64_t>(std::ranges::count_if(
                                   report.submissions, &SubmissionResult::remembered)));
    json.member("warnings", report.warnings);
    json.require("submissions", json.has("submissions"), "an array");
    json.member("submissions", report.submissions);
    json.member("skipped", report.skipped);
    json.member("benchmarks", report.benchmarks);
}

}  // namespace ricochet::report_json
