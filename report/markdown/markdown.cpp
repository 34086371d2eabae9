#include <fmt/format.h>

#include <algorithm>

#include "report/formats.h"
#include "report/text/text.h"
#include "report/wording/quantities.h"
#include "report/wording/tables.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

/// GitHub drops a job summary of more than 1 MiB.
constexpr std::size_t size_budget = 1'000'000;
constexpr std::size_t widest_remark = 120;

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
    return fmt::format("{0}{1}{2}{1}{0}", fence, padded ? " " : "", text);
}

std::string code_block(std::string_view lines) {
    return fmt::format("{0}text\n{1}{0}\n\n", fence_for(lines, 3), lines);
}

std::string cell_markdown(const Table::Cell& cell, Table::Kind kind) {
    if (kind == Table::Kind::name) return code_span(cell.text);
    if (kind == Table::Kind::remark) return code_span(clip(cell.text, widest_remark));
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

std::string table_markdown(const Table& table) {
    std::vector<std::string> titles;
    std::vector<std::string> rules;
    for (const auto& [title, kind] : table.columns) {
        titles.push_back(table.divisible && !titles.empty() ? code_span(title) : title);
        rules.emplace_back(kind == Table::Kind::number ? "---:" : "---");
    }
    auto text = table.caption.empty() ? "" : table.caption + ":\n\n";
    text += table_row(titles) + table_row(rules);
    for (const auto& row : table.rows) {
        std::vector<std::string> cells;
        cells.reserve(row.size());
        for (const auto& cell : row) {
            cells.push_back(cell_markdown(cell, table.columns[cells.size()].kind));
        }
        text += table_row(cells);
    }
    return text + '\n';
}

std::string failures_markdown(const Report& report, std::size_t budget) {
    std::string text;
    std::size_t left_out = 0;
    for (const auto& result : report.submissions) {
        const bool alone = report.submissions.size() == 1 && result.failure;
        if (result.standing || (passed(result) && !alone)) continue;
        if (left_out == 0) {
            const auto block = code_block(describe(result));
            if (text.size() + block.size() <= budget) {
                text += block;
                continue;
            }
        }
        ++left_out;
    }
    if (left_out == 0) return text;
    return fmt::format("{}{} left out to fit a job summary; `--format html` has them all.\n\n",
                       text, counted(left_out, "failure"));
}

}  // namespace

void write_markdown_report(const Report& report, Style /*style*/, const Sink& sink) {
    const auto closing = summary(report);
    auto text = fmt::format("## {}\n\n**{}** ({})\n\n", code_span(title(report)), closing.headline,
                            closing.tally);
    if (const auto line = winner(report); !line.empty()) text += code_span(line) + "\n\n";
    for (const auto& warning : report.warnings) {
        text += fmt::format("> **Warning:** {}\n\n", code_span(printable(warning)));
    }
    for (const auto& table : tables(report)) text += table_markdown(table);

    text += failures_markdown(report, size_budget - std::min(size_budget, text.size()));
    const auto coverage = describe_coverage(report);
    if (!coverage.empty() && text.size() + coverage.size() <= size_budget) {
        text +=
            fmt::format("<details><summary>What the passes covered</summary>\n\n{}</details>\n\n",
                        code_block(coverage));
    }
    if (!report.settings.empty()) text += "Settings: " + code_span(settings_line(report)) + "\n\n";
    text.pop_back();
    sink(text);
}

}  // namespace ricochet
