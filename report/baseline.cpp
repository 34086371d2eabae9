#include "report/baseline.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/files.h"
#include "base/messages/baseline.h"
#include "base/messages/report.h"
#include "base/unicode.h"

namespace ricochet {
namespace {

/// The same for `./a.py` and `a.py`, in any checkout, and for Hangul as macOS spells it.
std::string path_within(const Report& report, const std::string& path) {
    fs::path file = fs::path(path).lexically_normal();
    if (file.is_absolute() && !report.directory.empty())
        file = file.lexically_relative(report.directory);
    return compatibility_form(file.string());
}

/// A problem that is a folder has its path for an id, and that may move with the file.
bool is_same_problem(const SubmissionResult& one, const SubmissionResult& other) {
    return one.problem == other.problem ||
           (!one.problem_title.empty() && one.problem_title == other.problem_title);
}

using Files = std::vector<const SubmissionResult*>;
using Pairs = std::map<const SubmissionResult*, const SubmissionResult*>;

/// Finds each file's result in the baseline. None is given to two files, so a copy has none.
Pairs pair_files(const Report& report, const Files& files, const Report& baseline) {
    Pairs pairs;
    std::set<const SubmissionResult*> taken;
    const auto pair_by = [&](bool path, bool source) {
        const auto key_of = [&](const Report& owner, const SubmissionResult& result) {
            return std::pair(path ? path_within(owner, result.path) : "",
                             source ? result.source_digest : "");
        };
        std::multimap<std::pair<std::string, std::string>, const SubmissionResult*> unpaired;
        for (const SubmissionResult& old : baseline.submissions) {
            if (!taken.contains(&old)) unpaired.emplace(key_of(baseline, old), &old);
        }
        for (const SubmissionResult* file : files) {
            if (pairs.contains(file) || (source && file->source_digest.empty())) continue;
            const auto [first, last] = unpaired.equal_range(key_of(report, *file));
            const auto found = std::find_if(first, last, [&](const auto& entry) {
                return is_same_problem(*file, *entry.second);
            });
            if (found == last) continue;
            pairs.emplace(file, found->second);
            taken.insert(found->second);
            unpaired.erase(found);
        }
    };
    pair_by(true, true);
    // A move comes before an edit, as another file may have taken the old path.
    pair_by(false, true);
    pair_by(true, false);
    return pairs;
}

/// Whether a file that may have been edited fails as it did, or less often.
bool is_no_worse(const SubmissionResult& result, const SubmissionResult& old) {
    return result.verdict() == old.verdict() && severity_of(result) >= severity_of(old);
}

std::optional<SinceBaseline> since(const SubmissionResult& result, const SubmissionResult* old) {
    using enum SinceBaseline::State;
    const bool has_failed = result.verdict() && !passed(result);
    if (old == nullptr) return has_failed ? std::optional(SinceBaseline{}) : std::nullopt;
    const bool has_digest = !old->source_digest.empty();
    const bool is_unchanged = has_digest && old->source_digest == result.source_digest;
    const bool edited = has_digest && !is_unchanged;
    const bool had_failed = old->verdict() && !passed(*old);
    if (has_failed) {
        const bool is_old = had_failed && (is_unchanged || is_no_worse(result, *old));
        return SinceBaseline{is_old ? known : new_failure, edited};
    }
    if (!result.verdict()) {
        // Were an edited file excused, a machine that can judge nothing would pass everything.
        return !old->verdict() && !edited ? std::optional(SinceBaseline{known}) : std::nullopt;
    }
    // The same source may have had no time for the case on which it failed.
    if (!had_failed || (is_unchanged && is_partial_pass(result))) return std::nullopt;
    return SinceBaseline{mended, edited};
}

void warn_of_gaps(Report& report, const Report& baseline) {
    std::erase_if(report.warnings, [](const Message& warning) {
        return warning.id() == msg::baseline_is_partial("").id() ||
               warning.id() == msg::no_longer_judged("", "").id();
    });
    if (!baseline.complete || baseline.shard.count > 1)
        report.warnings.push_back(msg::baseline_is_partial(report.baseline));
    if (!report.complete) return;
    std::set<std::string> judged;
    for (const SubmissionResult& old : baseline.submissions) {
        if (old.verdict()) judged.insert(path_within(baseline, old.path));
    }
    std::vector<std::string> lost;
    for (const SkippedFile& file : report.skipped) {
        if (judged.contains(path_within(report, file.path))) lost.push_back(file.path);
    }
    if (lost.empty()) return;
    report.warnings.push_back(msg::no_longer_judged(counted(lost.size(), msg::files), lost[0]));
}

}  // namespace

void compare_with_baseline(Report& report, const Report& baseline, const std::string& name,
                           std::span<const SubmissionResult> elsewhere) {
    Files files;
    for (const SubmissionResult& result : report.submissions) files.push_back(&result);
    for (const SubmissionResult& result : elsewhere) files.push_back(&result);
    std::ranges::stable_sort(files, {}, &SubmissionResult::position);
    Pairs pairs = pair_files(report, files, baseline);
    for (SubmissionResult& result : report.submissions) {
        const SubmissionResult* old = pairs[&result];
        result.since_baseline = since(result, old);
        if (result.since_baseline && old != nullptr &&
            path_within(baseline, old->path) != path_within(report, result.path))
            result.since_baseline->moved_from = old->path;
    }
    report.baseline = name;
    warn_of_gaps(report, baseline);
}

}  // namespace ricochet
