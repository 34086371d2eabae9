#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/messages/report.h"
#include "base/messages/severity.h"
#include "base/text.h"
#include "report/drawing/drawing.h"
#include "report/text/text.h"
#include "report/wording/groups.h"
#include "report/wording/quantities.h"
#include "report/wording/shown_case.h"
#include "report/wording/slowest.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

constexpr std::size_t moves_shown = 40;
constexpr DisplayLimits full_limits{.width = 1000, .side = 30};
constexpr DisplayLimits brief_limits{.width = 200, .side = 10, .board_side = 10};
constexpr DisplayLimits run_limits{.width = 1 << 30, .side = 30, .board_side = 30};
constexpr std::size_t excess_output_shown = 4000;
constexpr std::string_view margin = "    ";

std::string spaces_to_fill(std::string_view text, std::size_t width) {
    std::string spaces(width - std::min(width, display_width(text)), ' ');
    return spaces;
}

std::string label_column(std::string_view label, std::size_t width) {
    return fmt::format("{}{}{}  ", margin, label, spaces_to_fill(label, width));
}

std::string facts_text(const std::vector<Fact>& facts) {
    constexpr std::size_t width = 9;
    std::string text;
    for (const auto& [label, list] : facts) {
        text += wrap_list(list, label_column(label, width), label_column("", width));
    }
    return text;
}

/// Empty for a grid that is wider than a terminal.
std::string grid_text(const CellGrid& grid, const std::string& indent) {
    std::size_t width = 0;
    for (const auto& row : grid) {
        for (const auto& cell : row) width = std::max(width, display_width(cell));
    }
    std::string text;
    for (const auto& row : grid) {
        if (indent.size() + row.size() * (width + 1) > terminal_width) return "";
        text += indent;
        for (const auto& cell : row) text.append(spaces_to_fill(cell, width)).append(cell) += ' ';
        text.back() = '\n';
    }
    return text;
}

std::string values_text(const ShownCase& shown, Style style) {
    auto label = say(style, msg::input());
    std::size_t width = display_width(label);
    for (const auto& answer : shown.answers) width = std::max(width, display_width(answer.label));
    const auto indent = label_column("", width);

    std::string text;
    const auto add = [&](std::string_view heading, std::string_view start,
                         const ShownValue& value) {
        text.append(label_column(heading, width)).append(start);
        text += value.is_lines
                    ? replaced(value.text.substr(0, value.text.size() - 1), "\n", '\n' + indent)
                    : value.text;
        if (!value.remark.empty())
            text += fmt::format("{}({})", value.is_lines ? '\n' + indent : "  ", value.remark);
        text += '\n' + grid_text(value.grid, indent + "  ");
    };
    for (const auto& argument : shown.arguments) {
        add(label, argument.label.empty() ? "" : argument.label + " = ", argument);
        label.clear();
    }
    for (const auto& answer : shown.answers) add(answer.label, "", answer);
    if (!shown.difference.empty()) text += fmt::format("{}{}\n", margin, shown.difference);
    return text;
}

std::string drawing_text(const ShownCase& shown, Style style) {
    return shown.drawing == nullptr ? "" : draw_text(*shown.drawing, moves_shown, style);
}

/// The severity, the hint, the notes, and how to run the case again.
std::string advice_text(const SubmissionResult& result, std::string_view indent, Style style) {
    std::string text;
    const auto add = [&](std::string_view label, const std::string& line) {
        if (line.empty()) return;
        text += fmt::format("{}{} {}\n", indent, paint(label, Tone::strong, style), line);
    };
    if (const Failure* failure = result.failure()) {
        add(say(style, msg::severity_label()), explain_severity(*failure, style));
        add(say(style, msg::hint_label()), say(style, failure->hint));
    }
    for (const auto& note : result.notes) add(say(style, msg::note_label()), say(style, note));
    if (result.failure()) {
        add(say(style, msg::saved_label()), printable(result.failure()->saved));
        add(say(style, msg::replay_label()), printable(result.failure()->replay));
    } else if (result.slowest) {
        add(say(style, msg::saved_label()), printable(result.slowest->saved));
        add(say(style, msg::replay_label()), printable(result.slowest->replay));
    }
    return text;
}

std::string headline(const SubmissionResult& result, bool with_origin, Style style) {
    const auto verdict = verdict_phrase(result, style);
    std::vector parts{paint(verdict.text, verdict.tone, style),
                      paint(printable(result.path), Tone::strong, style),
                      what_went_wrong(result, style)};
    if (const Failure* failure = result.failure(); with_origin && failure && failure->test_case)
        parts.push_back(fmt::format("({})", case_origin(*failure->test_case, style)));
    if (result.verdict() == Verdict::accepted) parts.push_back(cases_and_time(result, style));
    if (const auto former = former_path(result, style); !former.empty())
        parts.push_back(fmt::format("({})", former));
    std::erase(parts, "");
    return join(parts, "  ") + '\n';
}

/// One input is too few to be accepted on, so this says no more than is known.
std::string pass_line(const SubmissionResult& result, bool is_checked, Style style) {
    const auto path = paint(printable(result.path), Tone::strong, style);
    if (!is_checked) {
        return fmt::format("{}  {}\n", path, say(style, msg::answer_not_checked()));
    }
    return fmt::format("{}  {}  {}\n", paint(to_string(Verdict::accepted), Tone::good, style), path,
                       say(style, msg::as_expected()));
}

std::string printed_text(std::string_view output, Style style) {
    return output.empty()
               ? ""
               : say(style, msg::printed_label()) + '\n' + printable_lines(output, margin);
}

}  // namespace

std::string describe(const SubmissionResult& result, Style style) {
    auto text = headline(result, true, style);
    const auto add = [&text](const std::string& block) {
        if (!block.empty()) text += '\n' + block;
    };
    const std::string error = result.error().in(style.language);
    if (const auto end = error.find('\n'); end != std::string::npos)
        text += printable_lines(error.substr(end + 1), margin);
    if (result.verdict() == Verdict::undefined_behaviour) {
        text += fmt::format("{}{}\n", margin, cases_and_time(result, style));
    }
    const auto shown = show_case(result, full_limits, style);
    add(drawing_text(shown, style));
    add(values_text(shown, style));
    if (const Failure* failure = result.failure()) {
        add(printable_lines(failure->details, margin));
        add(printed_text(failure->output, style));
    }
    if (result.slowest) {
        add(facts_text(slowest_facts(*result.slowest, style)));
        add(growth_text(result.slowest->growth, style));
    } else if (result.coverage()) {
        text += facts_text(coverage_facts(*result.coverage(), style));
        text += facts_text(timing_facts(*result.coverage(), style));
    }
    add(advice_text(result, "", style));
    return text;
}

std::string describe_briefly(const SubmissionResult& result, Style style) {
    const auto shown = show_case(result, brief_limits, style);
    return headline(result, false, style) + drawing_text(shown, style) + values_text(shown, style) +
           advice_text(result, margin, style);
}

std::string describe_in_a_line(const SubmissionResult& result, Style style) {
    return headline(result, false, style);
}

std::string describe_run(const SingleRun& run, Style style) {
    const auto problem =
        '\n' + say(style, msg::problem_line(problem_name(run.result, style))) + '\n';
    if (!run.seconds) return describe(run.result, style) + problem;
    SubmissionResult result = run.result;
    const bool is_checked = !run.test_case.expected.is(Value::Kind::nothing);
    const auto output = printed_text(result.verdict() == Verdict::output_limit
                                         ? abridged(run.output, excess_output_shown)
                                         : run.output,
                                     style);
    auto text = output.empty() ? "" : output + '\n';
    text +=
        result.failure() ? headline(result, false, style) : pass_line(result, is_checked, style);

    // A right answer is laid out as a wrong one is.
    Failure& failure = result.failure() ? *result.failure() : result.judgement.emplace<Failure>();
    failure.test_case = run.test_case;
    if (!run.returned.is(Value::Kind::nothing)) failure.returned = run.returned;
    failure.against = run.against;
    failure.several_answers |= passed(run.result);
    auto shown = show_case(result, run_limits, style);
    for (auto& argument : shown.arguments)
        if (!argument.is_lines) argument.text = clip(argument.text, full_limits.width);
    if (!is_checked) shown.answers.erase(shown.answers.begin());
    shown.answers.push_back({say(style, msg::time()), format_seconds(*run.seconds)});
    shown.answers.push_back({say(style, msg::memory()), format_bytes(result.peak_memory_bytes)});
    for (const auto& block :
         {drawing_text(shown, style), values_text(shown, style),
          printable_lines(failure.details, margin), advice_text(result, "", style)}) {
        if (!block.empty()) text += '\n' + block;
    }
    return text + problem;
}

std::string describe_coverage(const Report& report, Style style) {
    std::map<std::string, std::vector<std::string_view>> paths_by_coverage;
    for (const auto& result : report.submissions) {
        if (!result.coverage() || result.standing) continue;
        paths_by_coverage[facts_text(coverage_facts(*result.coverage(), style))].emplace_back(
            result.path);
    }
    paths_by_coverage.erase("");
    std::vector<std::string> blocks;
    blocks.reserve(paths_by_coverage.size());
    for (const auto& [facts, paths] : paths_by_coverage) {
        const auto first = printable(paths.front());
        const auto heading =
            paths.size() == 1
                ? say(style, msg::passed(first))
                : say(style, msg::each_passed(first, counted(paths.size() - 1, msg::others)));
        blocks.push_back(fmt::format("{}:\n{}", heading, facts));
    }
    std::ranges::sort(blocks);
    return join(blocks, "\n");
}

}  // namespace ricochet
