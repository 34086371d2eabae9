#include <fmt/format.h>

#include "base/messages/report.h"
#include "base/vectors.h"
#include "report/html/page.h"
#include "report/html/page_template.h"
#include "report/wording/groups.h"
#include "report/wording/quantities.h"
#include "report/wording/summary.h"

namespace ricochet {
namespace page {
namespace {

constexpr std::size_t opened_at_first = 3;
constexpr std::size_t most_table_rows = 50;

/// Whether the page lists the files under their problems with a filter, in place of a table.
bool is_searchable(const Report& report) {
    return is_repository(report) ||
           (report.submissions.size() > most_table_rows && ranked(report).empty());
}

list file_groups_data(const std::vector<FileGroup>& groups, Style style) {
    list items;
    for (const auto& [text, paths] : groups) {
        items.emplace_back(object{{"text", text},
                                  {"count", say(style, counted(paths.size(), msg::files))},
                                  {"paths", list(paths.begin(), paths.end())}});
    }
    return items;
}

/// The notes and the skipped files, under a heading each.
list remarks_data(const Report& report, Style style) {
    list sections;
    const auto add = [&](const char* kind, const std::string& heading,
                         const std::vector<FileGroup>& groups) {
        if (groups.empty()) return;
        sections.emplace_back(object{
            {"kind", kind}, {"heading", heading}, {"groups", file_groups_data(groups, style)}});
    };
    add("notes", say(style, msg::notes_heading()), group_notes(report, style));
    add("skipped", say(style, msg::skipped_files()), group_skipped(report, style));
    return sections;
}

object page_data(const Report& report, const std::string& folder, Style style) {
    const auto closing = summary(report, style);
    list warnings;
    for (const auto& warning : report.warnings) warnings.emplace_back(say(style, warning));
    std::vector<Fact> settings;
    settings.reserve(report.settings.size());
    for (const auto& [name, value] : report.settings) {
        settings.push_back({setting_name(name, style), printable(value)});
    }
    return {
        {"styles", list{std::string(embedded::page_css), std::string(embedded::tables_css),
                        std::string(embedded::submission_css), std::string(embedded::player_css)}},
        {"scripts", list{std::string(embedded::tables_js), std::string(embedded::player_js),
                         std::string(embedded::copy_js), std::string(embedded::download_js),
                         std::string(embedded::filter_js)}},
        {"lang", style.language == HumanLanguage::korean ? "ko" : "en"},
        {"title", title(report, style)},
        {"summary", closing.headline},
        {"tally", closing.tally},
        {"tone", class_of(closing.tone)},
        {"problem", unless_empty(only_problem_name(report, style))},
        {"winner", unless_empty(winner(report, style))},
        {"warnings", warnings},
        {"settings", facts_data(settings)},
        {"folder", unless_empty(folder)},
        {"repository", is_searchable(report)},
        {"remarks", remarks_data(report, style)}};
}

std::string folder_of_all(const Report& report) {
    std::vector<std::string_view> paths;
    paths.reserve(report.submissions.size());
    for (const auto& result : report.submissions) paths.emplace_back(result.path);
    return printable(shared_folder(paths));
}

/// Writes one submission at a time, so that only that one's data is held.
class PageWriter {
public:
    PageWriter(const Report& report, Style style, const Sink& sink)
        : report_(&report),
          style_(style),
          sink_(&sink),
          folder_(folder_of_all(report)),
          submission_(embedded::submission_mustache, style, sink) {}

    void write() {
        Template(embedded::page_mustache, style_, *sink_)
            .write_around(page_data(*report_, folder_, style_), [this] {
                is_searchable(*report_) ? write_repository() : write_one_problem();
                carried_.write(*sink_);
            });
    }

private:
    void write_repository() {
        Template problem(embedded::problem_mustache, style_, *sink_);
        for (const auto& group : group_by_problem(*report_, style_)) {
            const auto* any = joined(group.failed, joined(group.known, group.passed)).front();
            const Tone tone = !group.failed.empty() ? Tone::bad
                              : group.known.empty() ? Tone::good
                                                    : Tone::doubtful;
            object data{{"name", group.name},
                        {"aliases", printable(join(any->problem_aliases, " "))},
                        {"outcome", outcome_of(group, style_)},
                        {"failed", !group.failed.empty()},
                        {"tone", class_of(tone)}};
            problem.write_around(std::move(data), [&] { write_submissions(group); });
        }
    }

    void write_one_problem() {
        for (const auto& table : tables(*report_, style_))
            write_table(table, folder_, style_, *sink_);
        for (const auto& group : group_by_problem(*report_, style_)) {
            (*sink_)(fmt::format("<h2>{}</h2>\n", say(style_, msg::details_heading())));
            write_submissions(group);
        }
    }

    void write_submissions(const ProblemGroup& group) {
        for (const auto* result : group.failed)
            write_submission(*result, failures_++ < opened_at_first);
        for (const auto* result : joined(group.known, group.passed))
            write_submission(*result, report_->submissions.size() == 1);
    }

    void write_submission(const SubmissionResult& result, bool open) {
        auto data = submission_data(result, *report_, folder_, carried_, style_);
        data.emplace("open", open);
        submission_.write(data);
    }

    const Report* report_;
    Style style_;
    const Sink* sink_;
    std::string folder_;
    Template submission_;
    CarriedInputs carried_;
    std::size_t failures_ = 0;
};

}  // namespace
}  // namespace page

void write_html_report(const Report& report, Style style, const Sink& sink) {
    page::PageWriter(report, style, sink).write();
}

}  // namespace ricochet
