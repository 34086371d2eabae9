#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "base/files.h"
#include "base/messages/report.h"
#include "base/messages/repository.h"
#include "base/messages/severity.h"
#include "base/text.h"
#include "report/drawing/moves.h"
#include "report/html/page_template.h"
#include "report/wording/groups.h"
#include "report/wording/quantities.h"
#include "report/wording/shown_case.h"
#include "report/wording/slowest.h"

namespace ricochet::page {
namespace {

constexpr DisplayLimits page_limits{.width = 20'000, .side = 50};

/// In a grid of few kinds of cell, such as a maze, all but the most common kind are shaded.
Data grid_data(const CellGrid& grid) {
    constexpr std::size_t most_kinds_shaded = 6;
    if (grid.empty()) return false;
    std::map<std::string_view, std::size_t> counts;
    for (const auto& row : grid) {
        for (const auto& cell : row) ++counts[cell];
    }
    const auto common =
        std::ranges::max_element(counts, {}, [](auto& kind) { return kind.second; });
    list cells;
    for (const auto& row : grid) {
        for (const auto& cell : row) {
            const bool shaded = counts.size() <= most_kinds_shaded && cell != common->first;
            cells.emplace_back(object{{"cell", cell}, {"shaded", shaded}});
        }
    }
    return object{{"columns", std::to_string(grid.front().size())}, {"cells", cells}};
}

object values_data(const char* kind, const std::vector<ShownValue>& values, Style style) {
    list items;
    for (const auto& [label, text, whole, remark, grid, is_lines] : values) {
        items.emplace_back(object{{"label", label.empty() ? say(style, msg::input()) : label},
                                  {"text", text},
                                  {"whole", whole},
                                  {"remark", unless_empty(remark)},
                                  {"grid", grid_data(grid)}});
    }
    return {{"kind", kind}, {"values", items}};
}

object board_data(const Drawing& drawing) {
    std::string stops;
    for (const auto [row, column] : drawing.reachable) {
        stops += fmt::format("{}{},{}", stops.empty() ? "" : " ", row, column);
    }
    const auto& path = drawing.path;
    return {{"rows", printable_lines(join(drawing.grid, "\n"))},
            {"start", path.empty() ? "" : fmt::format("{},{}", path[0].row, path[0].column)},
            {"moves", encode_moves(path)},
            {"reachable", stops}};
}

void add_case(object& data, const ShownCase& shown, Style style) {
    if (shown.drawing != nullptr) data.emplace("board", board_data(*shown.drawing));
    auto input = values_data("input", shown.arguments, style);
    input.emplace("is_input", true);
    input.emplace("several", shown.arguments.size() > 1 &&
                                 std::ranges::all_of(shown.arguments, &ShownValue::whole));
    data.emplace("parts", list{input, values_data("answers", shown.answers, style)});
    data.emplace("difference", unless_empty(shown.difference));
}

/// A replay that names a saved file gets that file with it, where there is room.
void add_replay(object& data, std::string replay, const std::string& saved,
                const std::optional<FailedCase>& test_case, CarriedInputs& carried) {
    if (test_case && !saved.empty() && contains(replay, shell_quoted(saved))) {
        const std::string name = fs::path(saved).filename();
        const bool is_carried = carried.add(name, *test_case);
        if (is_carried) replay = replaced(replay, shell_quoted(saved), shell_quoted(name));
        data.emplace(is_carried ? "carried" : "too_large", printable(name));
    }
    data.emplace("replay", unless_empty(printable(replay)));
}

Message site_of(const std::string& problem) {
    if (problem.starts_with("boj/")) return msg::site_baekjoon();
    return parse_number<std::uint64_t>(problem) ? msg::site_programmers() : msg::site_other();
}

/// What the page's menus choose by, in the words that they show.
void add_facets(object& data, const SubmissionResult& result, Style style) {
    static constexpr std::array severities{msg::filter_common, msg::filter_rare,
                                           msg::filter_limits};
    static constexpr std::array states{msg::state_new, msg::state_known, msg::state_mended};
    data.emplace("site", say(style, site_of(result.problem)));
    if (const Failure* failure = result.failure(); failure != nullptr && failure->severity)
        data.emplace("severity",
                     say(style, severities.at(static_cast<std::size_t>(*failure->severity))()));
    if (const auto& since = result.since_baseline)
        data.emplace("state", say(style, states.at(static_cast<std::size_t>(since->state))()));
}

}  // namespace

object submission_data(const SubmissionResult& result, const Report& report,
                       std::string_view folder, CarriedInputs& carried, Style style) {
    const auto verdict = verdict_phrase(result, style);
    const std::optional<Verdict> code = result.verdict();
    const auto path = printable(result.path);
    object data{{"id", anchor(&result - report.submissions.data())},
                {"verdict", verdict.text},
                {"code", code ? std::string(to_string(*code)) : ""},
                {"meaning", explain_verdict(result, style)},
                {"tone", class_of(verdict.tone)},
                {"passed", passed(result)},
                {"noted", !result.notes.empty()},
                {"path", path.substr(folder.size())},
                {"message", what_went_wrong(result, style)}};
    add_facets(data, result, style);
    data.emplace("directory", unless_empty(printable(report.directory)));
    std::vector<Fact> advice{{say(style, msg::note_label()), former_path(result, style)}};
    std::vector<Fact> facts{
        {say(style, msg::problem()), problem_name(result, style)},
        {say(style, msg::language()), printable(result.language)},
        {say(style, msg::ran()), result.cases_run > 0 ? cases_and_time(result, style) : ""}};
    std::vector<Fact> listings{
        {say(style, msg::error()), printable_lines(result.error().in(style.language))}};
    if (const Failure* failure = result.failure()) {
        if (const auto& test_case = failure->test_case) {
            add_case(data, show_case(result, page_limits, style), style);
            facts.push_back({say(style, msg::failed_on()), case_origin(*test_case, style)});
        }
        advice.push_back({say(style, msg::severity_label()), explain_severity(*failure, style)});
        advice.push_back({say(style, msg::hint_label()), say(style, failure->hint)});
        facts.push_back({say(style, msg::saved()), printable(failure->saved)});
        listings.push_back({say(style, msg::details()), printable_lines(failure->details)});
        listings.push_back({say(style, msg::it_printed()), printable_lines(failure->output)});
        add_replay(data, failure->replay, failure->saved, failure->test_case, carried);
    }
    if (const auto& slowest = result.slowest) {
        data.emplace("growth", growth_data(slowest->growth, style));
        for (const auto& [label, text] : slowest_facts(*slowest, style))
            advice.push_back({label + ':', text});
        if (slowest->test_case) {
            add_case(data, show_case(result, page_limits, style), style);
            facts.push_back({say(style, msg::saved()), printable(slowest->saved)});
            add_replay(data, slowest->replay, slowest->saved, slowest->test_case, carried);
        }
    }
    for (const auto& note : result.notes)
        advice.push_back({say(style, msg::note_label()), say(style, note)});
    if (const Coverage* coverage = result.coverage()) {
        std::ranges::move(coverage_facts(*coverage, style), std::back_inserter(facts));
        std::ranges::move(timing_facts(*coverage, style), std::back_inserter(facts));
    }
    data.emplace("advice", facts_data(advice));
    data.emplace("facts", facts_data(facts));
    data.emplace("listings", facts_data(listings));
    return data;
}

}  // namespace ricochet::page
