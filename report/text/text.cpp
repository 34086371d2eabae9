#include "report/text/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "report/drawing/drawing.h"
#include "report/wording/quantities.h"
#include "report/wording/tables.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

constexpr std::size_t moves_shown = 40;
constexpr std::size_t widest_remark = 40;
/// A longer cell pushes its own row out, not every row.
constexpr std::size_t widest_column = 72;
constexpr std::size_t long_folder = 16;
constexpr std::string_view gap = "  ";

std::string cell_text(const Table& table, const std::vector<Table::Cell>& row, std::size_t column) {
    const bool clipped = table.columns[column].kind == Table::Kind::remark;
    return clipped ? clip(row[column].text, widest_remark) : row[column].text;
}

/// The first column and those in [begin, end), aligned.
std::string table_block(const Table& table, const std::vector<std::size_t>& widths,
                        std::size_t begin, std::size_t end, Style style) {
    std::string text;
    const auto add_row = [&](const std::vector<Table::Cell>& row) {
        for (std::size_t column = 0; column < end; column = std::max(column + 1, begin)) {
            const auto cell = cell_text(table, row, column);
            const std::string padding(
                widths[column] - std::min(widths[column], display_width(cell)), ' ');
            const auto painted = paint(cell, row[column].tone, style);
            const bool right = table.columns[column].kind == Table::Kind::number;
            text.append(right ? padding : painted).append(right ? painted : padding).append(gap);
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    };
    std::vector<Table::Cell> header;
    header.reserve(table.columns.size());
    for (const auto& column : table.columns) header.push_back({column.title, Tone::strong});
    add_row(header);
    for (const auto& row : table.rows) add_row(row);
    return text;
}

/// Moves a long folder that every name in a column shares into the column's title.
void hoist_folder(Table& table, std::size_t column) {
    if (table.columns[column].kind != Table::Kind::name || table.rows.size() < 2) return;
    auto folder = table.rows.front()[column].text;
    for (const auto& row : table.rows) {
        folder.erase(std::ranges::mismatch(folder, row[column].text).in1, folder.end());
    }
    folder.erase(folder.rfind('/') + 1);
    if (folder.size() < long_folder) return;
    table.columns[column].title = "in " + folder;
    for (auto& row : table.rows) row[column].text.erase(0, folder.size());
}

std::string table_text(Table table, Style style) {
    std::vector<std::size_t> widths;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        hoist_folder(table, column);
        auto width = display_width(table.columns[column].title);
        for (const auto& row : table.rows) {
            width = std::max(width, display_width(cell_text(table, row, column)));
        }
        widths.push_back(std::min(width, widest_column));
    }

    std::string text = table.caption.empty() ? "" : table.caption + ":\n\n";
    std::size_t begin = 1;
    std::size_t used = widths.front();
    for (std::size_t column = 1; table.divisible && column < widths.size(); ++column) {
        used += gap.size() + widths[column];
        if (used <= terminal_width || column == begin) continue;
        text += table_block(table, widths, begin, column, style) + '\n';
        begin = column;
        used = widths.front() + gap.size() + widths[column];
    }
    return text + table_block(table, widths, begin, widths.size(), style);
}

std::string facts_text(const std::vector<Fact>& facts) {
    std::string text;
    for (const auto& [label, list] : facts) {
        text += wrap_list(list, fmt::format("    {:<11}", label), std::string(15, ' '));
    }
    return text;
}

std::string failure_text(const Failure& failure, Style style) {
    std::string text;
    if (failure.test_case && !failure.test_case->drawing.grid.empty()) {
        text += '\n' + draw_text(failure.test_case->drawing, moves_shown);
    }
    if (!failure.details.empty()) text += '\n' + printable_lines(failure.details, "    ");
    if (!failure.output.empty())
        text += "\nit printed:\n" + printable_lines(failure.output, "    ");

    std::string notes;
    const auto add_note = [&](std::string_view label, const std::string& note) {
        if (note.empty()) return;
        notes += fmt::format("{} {}\n", paint(label, Tone::strong, style), printable(note));
    };
    add_note("hint:", failure.hint);
    add_note("saved:", failure.saved);
    add_note("replay:", failure.replay);
    return notes.empty() ? text : text + '\n' + notes;
}

std::string headline(const SubmissionResult& result, Style style) {
    const auto verdict = verdict_phrase(result);
    std::vector parts{paint(verdict.text, verdict.tone, style),
                      paint(printable(result.path), Tone::strong, style), complaint(result)};
    if (result.failure && result.failure->test_case) {
        parts.push_back(fmt::format("({})", case_origin(*result.failure->test_case)));
    }
    if (result.verdict == Verdict::accepted) parts.push_back(effort(result));
    std::erase(parts, "");
    return join(parts, gap) + '\n';
}

}  // namespace

std::string describe(const SubmissionResult& result, Style style) {
    auto text = headline(result, style);
    if (const auto end = result.error.find('\n'); end != std::string::npos) {
        text += printable_lines(std::string_view(result.error).substr(end + 1), "    ");
    }
    if (result.failure) text += failure_text(*result.failure, style);
    if (result.coverage) {
        text += facts_text(coverage_facts(*result.coverage));
        text += facts_text(effort_facts(*result.coverage));
    }
    return text;
}

std::string describe_coverage(const Report& report) {
    std::map<std::string, std::vector<std::string>> paths_by_coverage;
    for (const auto& result : report.submissions) {
        if (!result.coverage || result.standing) continue;
        paths_by_coverage[facts_text(coverage_facts(*result.coverage))].push_back(result.path);
    }
    paths_by_coverage.erase("");
    std::vector<std::string> blocks;
    for (const auto& [facts, paths] : paths_by_coverage) {
        const auto others =
            paths.size() > 1 ? fmt::format(" and {} each", counted(paths.size() - 1, "other")) : "";
        blocks.push_back(fmt::format("{}{} passed:\n{}", printable(paths.front()), others, facts));
    }
    std::ranges::sort(blocks);
    return join(blocks, "\n");
}

void write_text_report(const Report& report, Style style, const Sink& sink) {
    std::string text;
    const auto add = [&text](const std::string& block) {
        if (!block.empty()) text.append(block) += '\n';
    };
    if (report.submissions.size() == 1 && !report.submissions.front().standing) {
        add(describe(report.submissions.front(), style));
    } else {
        for (auto& table : tables(report)) add(table_text(std::move(table), style));
        add(describe_coverage(report));
        for (const auto& result : report.submissions) {
            if (!passed(result) && !result.standing) add(describe(result, style));
        }
    }
    for (const auto& warning : report.warnings) {
        text +=
            fmt::format("{} {}\n", paint("warning:", Tone::doubtful, style), printable(warning));
    }
    if (const auto line = winner(report); !line.empty()) text += line + '\n';
    if (report.command == "stress" || report.shard.count > 1) {
        text += fmt::format("{}: {}\n", title(report), settings_line(report));
    }
    const auto closing = summary(report);
    text += fmt::format("{} ({})\n", paint(closing.headline, closing.tone, style), closing.tally);
    sink(text);
}

}  // namespace ricochet
