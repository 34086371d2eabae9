#include "report/wording/groups.h"

#include <algorithm>
#include <map>

#include "base/messages/baseline.h"
#include "base/messages/report.h"
#include "report/wording/quantities.h"
#include "report/wording/terminal.h"
#include "report/wording/wording.h"

namespace ricochet {
namespace {

constexpr std::size_t long_folder = 16;

/// Collects groups in the order in which their keys first appear.
template <typename Group>
struct Grouping {
    std::vector<Group> groups;
    std::map<std::string_view, std::size_t> places;

    Group& operator[](std::string_view key) {
        const auto [found, added] = places.emplace(key, groups.size());
        return added ? groups.emplace_back() : groups[found->second];
    }
};

void add_file(Grouping<FileGroup>& files, const Message& message, std::string_view path,
              Style style) {
    auto& [text, paths] = files[message.english()];
    if (paths.empty()) text = say(style, message);
    paths.push_back(printable(path));
}

}  // namespace

bool is_repository(const Report& report) {
    return std::ranges::any_of(report.submissions, [&](const SubmissionResult& result) {
        return result.problem != report.submissions.front().problem;
    });
}

std::string problem_name(const SubmissionResult& result, Style style) {
    std::vector parts{result.problem, result.problem_title};
    if (const auto& aliases = result.problem_aliases;
        style.language == HumanLanguage::korean && !aliases.empty() && aliases[0] != parts[1]) {
        parts[1] = parts[1].empty() ? aliases[0] : fmt::format("{} / {}", aliases[0], parts[1]);
    }
    std::erase(parts, "");
    return parts.empty() ? say(style, msg::unknown_problem()) : printable(join(parts, " "));
}

std::string only_problem_name(const Report& report, Style style) {
    if (report.submissions.empty() || is_repository(report)) return "";
    const SubmissionResult& first = report.submissions.front();
    return first.problem.empty() ? "" : problem_name(first, style);
}

std::vector<ProblemGroup> group_by_problem(const Report& report, Style style) {
    Grouping<ProblemGroup> problems;
    for (const auto& result : report.submissions) {
        auto& group = problems[result.problem];
        if (group.name.empty()) group.name = problem_name(result, style);
        (passed(result)     ? group.passed
         : is_known(result) ? group.known
                            : group.failed)
            .push_back(&result);
    }
    for (ProblemGroup& group : problems.groups) {
        std::ranges::stable_sort(group.failed, {},
                                 [](const auto* result) { return severity_of(*result); });
    }
    std::ranges::stable_sort(problems.groups, {}, [](const ProblemGroup& group) {
        if (!group.failed.empty()) return std::pair(0, severity_of(*group.failed.front()));
        return std::pair(group.known.empty() ? 2 : 1, Severity::common);
    });
    return std::move(problems.groups);
}

std::string outcome_of(const ProblemGroup& group, Style style) {
    const auto all = say(
        style, counted(group.failed.size() + group.known.size() + group.passed.size(), msg::files));
    if (group.failed.empty()) {
        return say(style, group.known.empty()
                              ? msg::passed(all)
                              : msg::some_known(format_count(group.known.size()), all));
    }
    const auto failures = std::ranges::count_if(
        group.failed, [](const auto* result) { return !is_unjudged(*result); });
    return failures > 0 ? say(style, msg::some_failed(format_count(failures), all))
                        : say(style, msg::some_not_judged(format_count(group.failed.size()), all));
}

std::vector<FileGroup> group_notes(const Report& report, Style style) {
    Grouping<FileGroup> files;
    for (const auto& result : report.submissions) {
        if (!passed(result) && !result.standing) continue;
        for (const auto& note : result.notes) add_file(files, note, result.path, style);
    }
    return std::move(files.groups);
}

std::vector<FileGroup> group_skipped(const Report& report, Style style) {
    Grouping<FileGroup> files;
    for (const auto& [path, reason] : report.skipped) add_file(files, reason, path, style);
    std::ranges::stable_sort(files.groups, [](const FileGroup& one, const FileGroup& other) {
        return one.paths.size() > other.paths.size();
    });
    return std::move(files.groups);
}

std::string shared_folder(const std::vector<std::string_view>& paths) {
    if (paths.size() < 2) return "";
    auto folder = paths.front();
    for (const auto path : paths) {
        folder = folder.substr(0, std::ranges::mismatch(folder, path).in1 - folder.begin());
    }
    folder = folder.substr(0, folder.rfind('/') + 1);
    return std::string(folder.size() < long_folder ? "" : folder);
}

}  // namespace ricochet
