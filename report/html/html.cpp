#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <mustache.hpp>

#include "report/drawing/moves.h"
#include "report/formats.h"
#include "report/html/page.h"
#include "report/wording/quantities.h"
#include "report/wording/tables.h"
#include "report/wording/wording.h"
#include "value/json.h"

namespace ricochet {
namespace {

using kainjow::mustache::list;
using kainjow::mustache::object;
using Data = kainjow::mustache::data;
using Template = kainjow::mustache::mustache;

constexpr std::array tone_classes{"plain", "good", "bad", "doubtful", "strong"};
constexpr std::array kind_classes{"words", "number", "name", "remark"};
constexpr std::size_t opened_at_first = 3;

const char* class_of(Tone tone) {
    return tone_classes.at(static_cast<std::size_t>(tone));
}

const char* class_of(Table::Kind kind) {
    return kind_classes.at(static_cast<std::size_t>(kind));
}

/// Mustache counts an empty string as true.
Data unless_empty(const std::string& text) {
    return text.empty() ? Data(false) : Data(text);
}

std::string anchor(std::size_t submission) {
    return fmt::format("submission-{}", submission + 1);
}

list facts_data(const std::vector<Fact>& facts) {
    list items;
    for (const auto& [label, text] : facts) {
        if (!text.empty()) items.emplace_back(object{{"label", label}, {"text", text}});
    }
    return items;
}

/// The logarithmic axis that a table's charts share.
struct Scale {
    // Never narrower than this, so that noise does not fill a chart.
    double low = 0.8;
    double high = 1.25;
    bool used = false;

    void include(const Ratio& ratio) {
        used = true;
        if (!std::isnormal(ratio.estimate)) return;
        // One wild interval runs off the chart, and does not flatten the others.
        low = std::min(low, std::max(ratio.low, ratio.estimate / 4));
        high = std::max(high, std::min(ratio.high, ratio.estimate * 4));
    }

    double percent(double value) const {
        return 100 * std::log(std::clamp(value, low, high) / low) / std::log(high / low);
    }
};

object cell_data(const Table::Cell& cell, Table::Kind kind, const Scale& scale) {
    object data{{"text", cell.text}, {"kind", class_of(kind)}, {"tone", class_of(cell.tone)}};
    if (cell.value) data.emplace("value", fmt::format("{}", *cell.value));
    if (cell.submission) data.emplace("link", anchor(*cell.submission));
    if (const auto& ratio = cell.ratio) {
        data.emplace("interval", format_ratio(*ratio));
        data.emplace("plot", fmt::format("--one:{:.1f}%;--at:{:.1f}%;--low:{:.1f}%;--high:{:.1f}%",
                                         scale.percent(1), scale.percent(ratio->estimate),
                                         scale.percent(ratio->low), scale.percent(ratio->high)));
    }
    return data;
}

object table_data(const Table& table) {
    Scale scale;
    for (const auto& row : table.rows) {
        for (const auto& cell : row) {
            if (cell.ratio) scale.include(*cell.ratio);
        }
    }
    list columns;
    for (const auto& [title, kind] : table.columns) {
        columns.emplace_back(object{{"title", title}, {"kind", class_of(kind)}});
    }
    list rows;
    for (const auto& row : table.rows) {
        list cells;
        for (const auto& cell : row) {
            cells.emplace_back(cell_data(cell, table.columns[cells.size()].kind, scale));
        }
        rows.emplace_back("cells", cells);
    }
    const auto range = fmt::format("{:.3g}× to {:.3g}×", scale.low, scale.high);
    return {{"caption", unless_empty(table.caption)},
            {"matrix", table.divisible},
            {"scale", unless_empty(scale.used ? range : "")},
            {"columns", columns},
            {"rows", rows}};
}

object page_data(const Report& report) {
    const auto closing = summary(report);
    list warnings;
    for (const auto& warning : report.warnings) warnings.emplace_back(printable(warning));
    std::vector<Fact> settings;
    settings.reserve(report.settings.size());
    for (const auto& [name, value] : report.settings) {
        settings.push_back({printable(name), printable(value)});
    }
    object data{
        {"styles", list{std::string(embedded::page_css), std::string(embedded::tables_css),
                        std::string(embedded::player_css)}},
        {"scripts", list{std::string(embedded::tables_js), std::string(embedded::player_js)}},
        {"title", title(report)},
        {"summary", closing.headline},
        {"tally", closing.tally},
        {"tone", class_of(closing.tone)},
        {"winner", unless_empty(winner(report))},
        {"warnings", warnings},
        {"settings", facts_data(settings)},
        {"has_submissions", !report.submissions.empty()},
        {"tables", Data::type::list}};
    for (const auto& table : tables(report)) data.at("tables").push_back(table_data(table));
    return data;
}

void add_drawing(object& data, const Drawing& drawing) {
    data.emplace("grid", unless_empty(printable_lines(join(drawing.grid, "\n"))));
    if (drawing.path.empty()) return;
    data.emplace("start", fmt::format("{},{}", drawing.path[0].row, drawing.path[0].column));
    data.emplace("moves", encode_moves(drawing.path));
}

object submission_data(const SubmissionResult& result) {
    const auto verdict = verdict_phrase(result);
    object data{{"verdict", verdict.text},
                {"tone", class_of(verdict.tone)},
                {"path", printable(result.path)},
                {"message", complaint(result)}};
    std::vector<Fact> facts{{"language", printable(result.language)},
                            {"ran", result.cases_run > 0 ? effort(result) : ""}};
    std::vector<Fact> listings{{"error", printable_lines(result.error)}};
    if (const auto& failure = result.failure) {
        if (const auto& test_case = failure->test_case) {
            add_drawing(data, test_case->drawing);
            facts.push_back({"failed on", case_origin(*test_case)});
            facts.push_back({"expected", write_json(test_case->expected)});
        }
        facts.push_back({"hint", printable(failure->hint)});
        facts.push_back({"saved", printable(failure->saved)});
        listings.push_back({"details", printable_lines(failure->details)});
        listings.push_back({"output", printable_lines(failure->output)});
        listings.push_back({"replay", printable(failure->replay)});
    }
    if (const auto& coverage = result.coverage) {
        std::ranges::move(coverage_facts(*coverage), std::back_inserter(facts));
        std::ranges::move(effort_facts(*coverage), std::back_inserter(facts));
    }
    data.emplace("facts", facts_data(facts));
    data.emplace("listings", facts_data(listings));
    return data;
}

}  // namespace

// The page is rendered in parts, so that only one submission's data is held at a time.
// NOLINTBEGIN(clang-analyzer-optin.cplusplus.VirtualCall): inside mustache's own constructor
void write_html_report(const Report& report, Style /*style*/, const Sink& sink) {
    auto html = Template(std::string(embedded::page_mustache)).render(page_data(report));
    Template section{std::string(embedded::submission_mustache)};
    std::size_t shown = 0;
    for (const bool passing : {false, true}) {
        for (std::size_t index = 0; index < report.submissions.size(); ++index) {
            const auto& result = report.submissions[index];
            if (passed(result) != passing) continue;
            auto data = submission_data(result);
            data.emplace("id", anchor(index));
            data.emplace("open",
                         passing ? report.submissions.size() == 1 : shown++ < opened_at_first);
            html += section.render(data);
        }
    }
    html += embedded::end_html;
    sink(html);
}
// NOLINTEND(clang-analyzer-optin.cplusplus.VirtualCall)

}  // namespace ricochet
