#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/messages/report.h"
#include "base/messages/repository.h"
#include "base/vectors.h"
#include "report/formats.h"
#include "report/log_guard.h"
#include "report/text/text.h"
#include "report/wording/groups.h"
#include "report/wording/quantities.h"
#include "report/wording/summary.h"
#include "report/wording/tables.h"

namespace ricochet {
namespace {

/// GitHub drops a job summary of more than 1 MiB.
constexpr std::size_t size_budget = 1'000'000;
constexpr std::size_t remarks_budget = 50'000;
constexpr std::size_t table_budget = 300'000;
constexpr std::size_t longest_warning = 1000;
constexpr std::size_t longest_remark = 120;

/// More backticks than `text` has in a row, and at least `least`.
std::string fence_for(std::string_view text, std::size_t least) {
    std::size_t run = 0;
    for (const char c : text) {
        run = c == '`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    std::string fence(least, '`');
    return fence;
}

/// Users' text goes in code, where escapes alone would still leave links and @mentions live.
std::string code_span(std::string_view text) {
    if (text.empty()) return "";
    const auto fence = fence_for(text, 1);
    const bool padded = fence.size() > 1 || text.starts_with(' ');
    return fmt::format("{0}{1}{2}{1}{0}", fence, padded ? " " : "", without_log_commands(text));
}

/// Log commands are escaped here already, so that the budgets count their escapes.
std::string code_block(std::string_view lines) {
    return fmt::format("{0}text\n{1}{0}\n\n", fence_for(lines, 3), without_log_commands(lines));
}

std::string cell_markdown(const Table::Cell& cell, Table::Kind kind) {
    if (kind == Table::Kind::name) return code_span(cell.text);
    if (kind == Table::Kind::remark) return code_span(clip(cell.text, longest_remark));
    return cell.tone == Tone::bad ? fmt::format("**{}**", cell.text) : cell.text;
}

std::string table_row(const std::vector<std::string>& cells) {
    std::string line = "|";
    for (const auto& cell : cells) {
        line += ' ';
        // A pipe ends a cell even inside code.
        for (const char c : cell) line += c == '|' ? std::string("\\|") : std::string(1, c);
        line += " |";
    }
    return line + '\n';
}

std::string table_markdown(const Table& table, Style style) {
    std::vector<std::string> titles;
    std::vector<std::string> rules;
    for (const auto& [title, kind] : table.columns) {
        titles.push_back(table.divisible && !titles.empty() ? code_span(title) : title);
        rules.emplace_back(kind == Table::Kind::number ? "---:" : "---");
    }
    auto text = table.caption.empty() ? "" : table.caption + ":\n\n";
    text += table_row(titles) + table_row(rules);
    for (std::size_t left = table.rows.size(); const auto& row : table.rows) {
        if (text.size() > table_budget)
            return fmt::format("{}\n{}\n\n", text,
                               say(style, msg::rows_left_out(format_count(left))));
        --left;
        std::vector<std::string> cells;
        cells.reserve(row.size());
        for (const auto& cell : row) {
            cells.push_back(cell_markdown(cell, table.columns[cells.size()].kind));
        }
        text += table_row(cells);
    }
    return text + '\n';
}

/// Adds failures while they fit a budget, and counts the rest.
class FailureList {
public:
    explicit FailureList(std::size_t budget) : budget_(budget) {}

    void add(const std::string& markdown) {
        if (left_out_ > 0 || text_.size() + markdown.size() > budget_) {
            ++left_out_;
        } else {
            text_ += markdown;
        }
    }

    std::string text(Style style) const {
        if (left_out_ == 0) return text_;
        return text_ + say(style, msg::left_out_of_summary(counted(left_out_, msg::failures))) +
               "\n\n";
    }

private:
    std::string text_;
    std::size_t budget_;
    std::size_t left_out_ = 0;
};

std::string failures_markdown(const Report& report, std::size_t budget, Style style) {
    FailureList failures(budget);
    for (const auto& group : group_by_problem(report, style)) {
        for (const auto* result : joined(group.failed, joined(group.known, group.passed))) {
            const bool alone =
                report.submissions.size() == 1 && (result->failure() || result->slowest);
            if (result->standing || ((passed(*result) || is_known(*result)) && !alone)) continue;
            failures.add(code_block(describe(*result, style)));
        }
    }
    return failures.text(style);
}

std::string problems_markdown(const Report& report, std::size_t budget, Style style) {
    FailureList failures(budget);
    for (const auto& group : group_by_problem(report, style)) {
        auto heading =
            fmt::format("### {}: {}\n\n", code_span(group.name), outcome_of(group, style));
        for (const auto* result : group.failed) {
            failures.add(std::exchange(heading, "") + code_block(describe_briefly(*result, style)));
        }
    }
    return failures.text(style);
}

/// As many whole lines as fit `budget`, in a block of code.
std::string lines_within(std::string_view lines, std::size_t budget) {
    if (lines.empty()) return "";
    if (lines.size() <= budget) return code_block(lines);
    return code_block(fmt::format("{}…\n", lines.substr(0, lines.rfind('\n', budget) + 1)));
}

}  // namespace

void write_markdown_report(const Report& report, Style style, const Sink& sink) {
    style.colour = false;
    const bool repository = is_repository(report);
    const auto closing = summary(report, style);
    auto text = fmt::format("## {}\n\n**{}** ({})\n\n", code_span(title(report, style)),
                            closing.headline, closing.tally);
    if (const auto name = only_problem_name(report, style); !name.empty())
        text += say(style, msg::problem_line(code_span(name))) + "\n\n";
    if (const auto line = winner(report, style); !line.empty()) text += code_span(line) + "\n\n";
    for (const auto& warning : report.warnings) {
        if (text.size() > remarks_budget) break;
        text += fmt::format("> **{}** {}\n\n", say(style, msg::warning_heading()),
                            code_span(clip(say(style, warning), longest_warning)));
    }
    if (!repository) {
        for (const auto& table : tables(report, style)) text += table_markdown(table, style);
    }

    const auto remarks =
        lines_within(describe_changes(report, style), remarks_budget) +
        lines_within(describe_verdicts(report, style), remarks_budget) +
        lines_within(repository ? describe_passes(report, style) : "", remarks_budget) +
        lines_within(describe_notes(report, style), remarks_budget) +
        lines_within(describe_skipped(report, style), remarks_budget);
    const auto budget = size_budget - std::min(size_budget, text.size() + remarks.size());
    text += (repository ? problems_markdown : failures_markdown)(report, budget, style) + remarks;

    const auto coverage = repository ? "" : describe_coverage(report, style);
    if (!coverage.empty() && text.size() + code_block(coverage).size() <= size_budget) {
        text += fmt::format("<details><summary>{}</summary>\n\n{}</details>\n\n",
                            say(style, msg::coverage_heading()), code_block(coverage));
    }
    if (!report.settings.empty()) {
        text += say(style, msg::settings_line(
                               code_span(clip(settings_line(report, style), longest_warning)))) +
                "\n\n";
    }
    text.pop_back();
    sink(text);
}

}  // namespace ricochet
