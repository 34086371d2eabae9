#include "report/json/json.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "report/drawing/moves.h"
#include "report/formats.h"
#include "report/wording/wording.h"
#include "value/json.h"

namespace ricochet {
namespace {

using Json = nlohmann::ordered_json;

Json encode(const Ratio& ratio) {
    return {{"estimate", ratio.estimate}, {"low", ratio.low}, {"high", ratio.high}};
}

Json encode_drawing(const FailedCase& test_case) {
    const auto& [grid, path, reachable] = test_case.drawing;
    auto json = Json::object();
    if (grid != implied_grid(test_case.arguments)) json["grid"] = grid;
    if (!path.empty()) {
        json["start"] = {path.front().row, path.front().column};
        json["moves"] = encode_moves(path);
    }
    return json;
}

Json encode(const Failure& failure) {
    Json json{{"case", nullptr},        {"arguments", nullptr},       {"expected", nullptr},
              {"actual", nullptr},      {"message", failure.message}, {"replay", failure.replay},
              {"hint", failure.hint},   {"details", failure.details}, {"output", failure.output},
              {"saved", failure.saved}, {"position", nullptr},        {"shrunk_from", nullptr},
              {"drawing", nullptr}};
    if (const auto* number = std::get_if<std::int64_t>(&failure.actual)) json["actual"] = *number;
    if (const auto* other = std::get_if<std::string>(&failure.actual)) json["actual"] = *other;
    if (const auto& test_case = failure.test_case) {
        json["case"] = test_case->id;
        auto& arguments = json["arguments"] = Json::array();
        for (const auto& argument : test_case->arguments) {
            arguments.push_back(Json::parse(write_json(argument)));
        }
        json["expected"] = Json::parse(write_json(test_case->expected));
        json["position"] = test_case->position;
        json["shrunk_from"] = test_case->shrunk_from;
        json["drawing"] = encode_drawing(*test_case);
    }
    return json;
}

Json encode(const Coverage& coverage) {
    auto sizes = Json::object();
    for (const auto& [size, boards] : coverage.sizes) {
        sizes[size] = {{"run", boards.run}, {"total", boards.total}};
    }
    return {{"families", coverage.families},
            {"sizes", sizes},
            {"sanitized", coverage.sanitized},
            {"slowest_case", coverage.slowest_case},
            {"slowest_seconds", coverage.slowest_seconds}};
}

Json encode(const Standing& standing) {
    auto workloads = Json::array();
    for (const auto& [name, seconds, ratio] : standing.workloads) {
        workloads.push_back({{"name", name}, {"seconds", seconds}, {"ratio", encode(ratio)}});
    }
    return {{"rank", standing.rank},
            {"ratio", encode(standing.ratio)},
            {"too_slow", standing.too_slow},
            {"workloads", workloads}};
}

Json encode(Verdict verdict) {
    return to_string(verdict);
}

template <typename Part>
Json encode(const std::optional<Part>& part) {
    return part ? encode(*part) : Json();
}

Json encode(const SubmissionResult& result) {
    auto expected = Json::array();
    for (const auto verdict : result.expected) expected.push_back(encode(verdict));
    return {{"path", result.path},
            {"language", result.language},
            {"position", result.position},
            {"verdict", encode(result.verdict)},
            {"expected_verdicts", expected},
            {"passed", passed(result)},
            {"error", result.error.empty() ? Json() : Json(result.error)},
            {"cases_run", result.cases_run},
            {"run_seconds", result.run_seconds},
            {"peak_memory_bytes", result.peak_memory_bytes},
            {"failure", encode(result.failure)},
            {"coverage", encode(result.coverage)},
            {"standing", encode(result.standing)}};
}

Json encode(const BenchmarkResult& benchmark) {
    return {{"name", benchmark.name},
            {"change", to_string(benchmark.change)},
            {"baseline_seconds", benchmark.baseline_seconds},
            {"candidate_seconds", benchmark.candidate_seconds},
            {"ratio", in_both(benchmark) ? encode(benchmark.ratio) : Json()},
            {"samples", benchmark.samples},
            {"too_slow", benchmark.too_slow}};
}

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// An item a line, so that only one is ever held as a tree.
template <typename Item>
void append_array(std::string& text, std::string_view key, const std::vector<Item>& items) {
    text += fmt::format("  \"{}\": [", key);
    for (const auto& item : items) {
        text.append(&item == items.data() ? "\n    " : ",\n    ").append(dump(encode(item)));
    }
    text += items.empty() ? "]" : "\n  ]";
}

}  // namespace

std::vector<std::string> implied_grid(const Arguments& arguments) {
    if (arguments.empty()) return {};
    const auto rows = arguments.front().items();
    const auto is_text = [](const Value& row) { return row.is(Value::Kind::text); };
    if (rows.empty() || !std::ranges::all_of(rows, is_text)) return {};
    return arguments.front().texts();
}

std::string render_json(const Report& report, Style /*style*/) {
    const Json head{{"format_version", report_format_version},
                    {"command", report.command},
                    {"settings", report.settings},
                    {"run", report.run},
                    {"shard", {{"index", report.shard.index}, {"count", report.shard.count}}},
                    {"complete", report.complete},
                    {"warnings", report.warnings}};
    std::string text = "{\n";
    for (const auto& field : head.items()) {
        text += fmt::format("  \"{}\": {},\n", field.key(), dump(field.value()));
    }
    append_array(text, "submissions", report.submissions);
    text += ",\n";
    append_array(text, "benchmarks", report.benchmarks);
    text += "\n}\n";
    return text;
}

}  // namespace ricochet
