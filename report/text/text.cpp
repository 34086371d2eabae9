#include "report/text/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/messages/baseline.h"
#include "base/messages/report.h"
#include "report/wording/groups.h"
#include "report/wording/quantities.h"
#include "report/wording/summary.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

constexpr std::size_t passes_named = 20;
constexpr std::size_t files_named = 3;
constexpr std::size_t reasons_shown = 12;

/// "a.py, b.py, c.py, and 7 more"
std::string some_paths(const std::vector<std::string>& paths, Style style) {
    const std::size_t count = std::min(paths.size(), files_named);
    std::vector named(paths.begin(), paths.begin() + static_cast<std::ptrdiff_t>(count));
    if (count < paths.size()) {
        named.push_back(say(style, msg::and_more(format_count(paths.size() - count))));
    }
    return join(named, ", ");
}

void write_problems(const Report& report, Style style, const Sink& add) {
    for (const auto& group : group_by_problem(report, style)) {
        if (group.failed.empty()) break;
        const auto heading = fmt::format("== {}: {}", group.name, outcome_of(group, style));
        add(paint(heading, Tone::strong, style) + '\n');
        for (const auto* result : group.failed) add(describe_briefly(*result, style));
    }
}

void write_one_problem(const Report& report, Style style, const Sink& add) {
    for (auto& table : tables(report, style)) add(table_text(std::move(table), style));
    add(describe_coverage(report, style));
    for (const auto& group : group_by_problem(report, style)) {
        for (const auto* result : group.failed) {
            if (!result->standing) add(describe(*result, style));
        }
    }
}

}  // namespace

std::string describe_verdicts(const Report& report, Style style) {
    std::set<std::pair<Verdict, std::string>> meanings;
    for (const auto& result : report.submissions) {
        if (is_partial_pass(result))
            meanings.emplace(Verdict::accepted, explain_verdict(result, style));
        if (!result.failure() || passed(result)) continue;
        meanings.emplace(result.failure()->verdict, explain_verdict(result, style));
    }
    std::string text;
    for (const auto& [verdict, meaning] : meanings) {
        text += fmt::format("{}: {}\n",
                            verdict == Verdict::accepted ? say(style, msg::partial_verdict("AC"))
                                                         : to_string(verdict),
                            meaning);
    }
    return text;
}

std::string describe_changes(const Report& report, Style style) {
    const std::size_t known_count = std::ranges::count_if(report.submissions, is_known);
    std::string mended;
    std::string known;
    std::size_t unnamed = 0;
    for (const auto& result : report.submissions) {
        if (!result.since_baseline || is_new_failure(result)) continue;
        if (is_known(result) && known_count > passes_named && !result.since_baseline->edited) {
            ++unnamed;
        } else {
            (is_known(result) ? known : mended) += describe_in_a_line(result, style);
        }
    }
    if (unnamed > 0)
        known += say(style, msg::known_not_listed(counted(unnamed, msg::files))) + '\n';
    std::vector<std::string> blocks;
    const auto add = [&](const Message& heading, const std::string& lines) {
        if (lines.empty()) return;
        blocks.push_back(paint("== " + say(style, heading), Tone::strong, style) + "\n\n" + lines);
    };
    add(msg::known_heading(), known);
    add(msg::mended_heading(), mended);
    return join(blocks, "\n");
}

std::string describe_passes(const Report& report, Style style) {
    const std::size_t count = std::ranges::count_if(report.submissions, passed);
    std::size_t problems = 0;
    std::string lines;
    for (const auto& group : group_by_problem(report, style)) {
        problems += group.passed.empty() ? 0 : 1;
        for (const auto* result : group.passed) {
            const bool is_partial = is_partial_pass(*result);
            if ((count > passes_named || is_mended(*result)) && !is_partial) continue;
            const auto verdict = verdict_phrase(*result, style);
            lines += fmt::format("{}  {}  ({}){}\n", paint(verdict.text, verdict.tone, style),
                                 printable(result->path), group.name,
                                 is_partial ? "  " + cases_run(*result, style) : "");
        }
    }
    if (count <= passes_named) return lines;
    const auto line = say(style, msg::passed_in_problems(counted(count, msg::files),
                                                         counted(problems, msg::problems)));
    return paint(line, Tone::good, style) + '\n' + lines;
}

std::string describe_notes(const Report& report, Style style) {
    std::string text;
    for (const auto& [note, paths] : group_notes(report, style)) {
        text +=
            fmt::format("{} {}: {}\n", paint(say(style, msg::note_label()), Tone::doubtful, style),
                        some_paths(paths, style), note);
    }
    return text;
}

std::string describe_skipped(const Report& report, Style style) {
    std::string text;
    std::size_t left = report.skipped.size();
    for (std::size_t shown = 0; const auto& [reason, paths] : group_skipped(report, style)) {
        if (++shown > reasons_shown) break;
        const auto files = paths.size() <= files_named
                               ? some_paths(paths, style)
                               : say(style, counted(paths.size(), msg::files));
        text += fmt::format("{} {}: {}\n",
                            paint(say(style, msg::skipped_label()), Tone::doubtful, style), files,
                            reason);
        left -= paths.size();
    }
    if (left == 0) return text;
    return text + say(style, msg::skipped_for_other_reasons(counted(left, msg::files))) + '\n';
}

void write_text_report(const Report& report, Style style, const Sink& sink) {
    const Sink add = [&sink](std::string_view block) {
        if (!block.empty()) sink(fmt::format("{}\n", block));
    };
    const bool repository = is_repository(report);
    const bool alone = report.submissions.size() == 1 && !report.submissions.front().standing;
    if (alone) {
        add(describe(report.submissions.front(), style));
    } else {
        (repository ? write_problems : write_one_problem)(report, style, add);
    }
    if (repository) add(describe_passes(report, style));
    if (!alone) add(describe_changes(report, style));
    if (!alone) add(describe_notes(report, style));
    add(describe_skipped(report, style));

    auto text = describe_verdicts(report, style);
    for (const auto& warning : report.warnings) {
        text +=
            fmt::format("{} {}\n", paint(say(style, msg::warning_label()), Tone::doubtful, style),
                        say(style, warning));
    }
    if (const auto line = winner(report, style); !line.empty()) text += line + '\n';
    if (const auto name = only_problem_name(report, style); !name.empty())
        text += say(style, msg::problem_line(name)) + '\n';
    if (report.command == "stress" || report.shard.count > 1) {
        text += fmt::format("{}: {}\n", title(report, style), settings_line(report, style));
    }
    const auto closing = summary(report, style);
    sink(fmt::format("{}{} ({})\n", text, paint(closing.headline, closing.tone, style),
                     closing.tally));
}

}  // namespace ricochet
