#include "report/wording/tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "report/wording/quantities.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

using Cell = Table::Cell;
using Results = std::vector<const SubmissionResult*>;
using enum Table::Kind;

Cell path_cell(const Report& report, const SubmissionResult& result) {
    return {.text = printable(result.path), .submission = &result - report.submissions.data()};
}

/// Empty for zero, which stands for "not measured".
template <typename Number>
Cell measure(Number value, std::string (*format)(Number)) {
    if (value == 0) return {};
    return {.text = format(value), .value = static_cast<double>(value)};
}

Cell ratio_cell(std::string text, const Ratio& ratio, Tone tone = Tone::plain) {
    return {std::move(text), tone, ratio.estimate, ratio};
}

std::string remark_on(const SubmissionResult& result) {
    auto text = complaint(result);
    if (!text.empty() || !result.coverage) return text;
    const auto facts = effort_facts(*result.coverage);
    return facts.empty() ? "" : facts.front().label + ' ' + facts.front().text;
}

Table verdict_table(const Report& report) {
    Table table{ranked(report).empty() ? "" : "Not ranked",
                {{"verdict"},
                 {"submission", name},
                 {"cases", number},
                 {"time", number},
                 {"memory", number},
                 {"note", remark}}};
    for (const auto& result : report.submissions) {
        if (result.standing) continue;
        const auto verdict = verdict_phrase(result);
        table.rows.push_back({{verdict.text, verdict.tone},
                              path_cell(report, result),
                              measure(result.cases_run, format_count),
                              measure(result.run_seconds, format_seconds),
                              measure(result.peak_memory_bytes, format_bytes),
                              {remark_on(result)}});
    }
    return table;
}

const Standing& standing(const SubmissionResult* result) {
    return *result->standing;  // NOLINT(bugprone-unchecked-optional-access): `ranked` checked it
}

Table ranking_table(const Report& report, Results results) {
    const auto* baseline = results.front();
    const auto rank_of = [](const auto* result) { return standing(result).rank; };
    std::ranges::sort(results, {}, [](const auto* result) {
        return std::tuple(standing(result).rank, standing(result).ratio.estimate, result);
    });
    Table table{"Ranking, by the geometric mean over the workloads",
                {{"rank", number},
                 {"submission", name},
                 {"against the baseline"},
                 {"peak memory", number},
                 {"note"}}};
    for (const auto* result : results) {
        const auto& [rank, ratio, workloads, too_slow] = standing(result);
        const bool tied = std::ranges::equal_range(results, rank, {}, rank_of).size() > 1;
        auto speed = format_speed(ratio);
        if (rank == rank_of(baseline)) speed = "tie, " + format_ratio(ratio);
        if (result == baseline) speed = "baseline";
        table.rows.push_back({{fmt::format("{}{}", tied ? "=" : "", rank), Tone::strong, rank},
                              path_cell(report, *result),
                              ratio_cell(speed, ratio, too_slow ? Tone::bad : Tone::plain),
                              measure(result->peak_memory_bytes, format_bytes),
                              too_slow ? Cell{"slower than allowed", Tone::bad}
                                       : Cell{tied ? fmt::format("tie for place {}", rank) : ""}});
    }
    return table;
}

/// The file's name alone, unless another submission has it too.
std::string short_name(const SubmissionResult* result, const Results& results) {
    const auto last_part = [](const SubmissionResult* each) {
        return std::string_view(each->path).substr(each->path.find_last_of('/') + 1);
    };
    const bool unique = std::ranges::count(results, last_part(result), last_part) == 1;
    return printable(unique ? last_part(result) : result->path);
}

Table workload_table(const Results& results) {
    Table table{"One call of the baseline, and the others' times as ratios to it (lower is faster)",
                {{"workload", name}}};
    table.divisible = true;
    std::map<std::string_view, std::size_t> row_of;
    for (const auto* result : results) {
        table.columns.push_back({short_name(result, results), number});
        for (const auto& [workload, seconds, ratio] : standing(result).workloads) {
            const auto [found, added] = row_of.emplace(workload, table.rows.size());
            if (added) table.rows.emplace_back(results.size() + 1).front() = {printable(workload)};
            table.rows[found->second][table.columns.size() - 1] =
                result == results.front() ? measure(seconds, format_seconds)
                                          : ratio_cell(format_ratio_briefly(ratio), ratio);
        }
    }
    return table;
}

Cell change_cell(const BenchmarkResult& benchmark) {
    static constexpr std::array tones{Tone::good,     Tone::plain, Tone::doubtful,
                                      Tone::doubtful, Tone::plain, Tone::plain};
    if (benchmark.too_slow) return {"slower than allowed", Tone::bad};
    return {std::string(to_string(benchmark.change)),
            tones.at(static_cast<std::size_t>(benchmark.change))};
}

Table benchmark_table(const Report& report) {
    Table table{"",
                {{"benchmark", name},
                 {"baseline", number},
                 {"candidate", number},
                 {"time ratio (interval)"},
                 {"change"}}};
    for (const auto& benchmark : report.benchmarks) {
        const auto change = change_cell(benchmark);
        table.rows.push_back({{printable(benchmark.name)},
                              measure(benchmark.baseline_seconds, format_seconds),
                              measure(benchmark.candidate_seconds, format_seconds),
                              in_both(benchmark) ? ratio_cell(format_ratio(benchmark.ratio),
                                                              benchmark.ratio, change.tone)
                                                 : Cell{},
                              change});
    }
    return table;
}

void drop_empty_columns(Table& table) {
    for (auto column = std::ssize(table.columns) - 1; column >= 0; --column) {
        const auto is_empty = [column](const auto& row) { return row[column].text.empty(); };
        if (!std::ranges::all_of(table.rows, is_empty)) continue;
        table.columns.erase(table.columns.begin() + column);
        for (auto& row : table.rows) row.erase(row.begin() + column);
    }
}

}  // namespace

std::vector<Table> tables(const Report& report) {
    std::vector<Table> all;
    if (const auto results = ranked(report); !results.empty()) {
        all.push_back(ranking_table(report, results));
        all.push_back(workload_table(results));
    }
    all.push_back(verdict_table(report));
    all.push_back(benchmark_table(report));
    for (auto& table : all) drop_empty_columns(table);
    std::erase_if(all, [](const Table& table) { return table.columns.empty(); });
    return all;
}

}  // namespace ricochet
