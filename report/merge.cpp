#include "report/merge.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "base/errors.h"

namespace ricochet {
namespace {

/// How two reports show that they are of different runs; empty when they are of one.
std::string difference(const Report& report, const Report& first) {
    if (report.command != first.command) {
        return fmt::format("`{}`, not `{}`", report.command, first.command);
    }
    if (report.shard.count != first.shard.count) {
        return fmt::format("a shard count of {}, not {}", report.shard.count, first.shard.count);
    }
    if (report.run == first.run) return "";
    for (const auto& [name, value] : report.settings) {
        const auto other = first.settings.find(name);
        if (other != first.settings.end() && other->second != value) {
            return fmt::format("{} {}, not {}", name, value, other->second);
        }
    }
    return "other options or sources";
}

/// `shards` is sorted by index.
void check_whole_run(const std::vector<NamedReport>& shards) {
    const auto& first = shards.front();
    const int count = first.report.shard.count;
    for (const auto& [name, report] : shards) {
        if (const auto cause = difference(report, first.report); !cause.empty()) {
            throw InputError(
                fmt::format("{}: from another run than {} ({}); only shards of one run merge", name,
                            first.name, cause));
        }
        if (!report.complete) {
            throw InputError(fmt::format("{}: shard {}/{} was cut short; run it again", name,
                                         report.shard.index, count));
        }
    }
    const auto index_of = [](const NamedReport& shard) { return shard.report.shard.index; };
    if (const auto duplicate = std::ranges::adjacent_find(shards, {}, index_of);
        duplicate != shards.end()) {
        throw InputError(fmt::format("{}: shard {}/{} is doubled, as {} holds it too; give it once",
                                     std::next(duplicate)->name, index_of(*duplicate), count,
                                     duplicate->name));
    }
    if (const auto absent = count - std::ssize(shards); absent > 0) {
        int index = 1;
        while (index <= std::ssize(shards) && index_of(shards[index - 1]) == index) ++index;
        throw InputError(fmt::format(
            "{}: shard {}/{} of this run is missing{}; give the report of each of its {} shards",
            first.name, index, count, absent > 1 ? fmt::format(", and {} more", absent - 1) : "",
            count));
    }
}

std::vector<SubmissionResult> interleave_submissions(std::vector<NamedReport>& shards) {
    std::vector<SubmissionResult> results;
    for (auto& shard : shards) {
        std::ranges::move(shard.report.submissions, std::back_inserter(results));
    }
    std::ranges::sort(results, {}, &SubmissionResult::position);
    for (std::uint64_t position = 0; position < results.size(); ++position) {
        if (results[position].position == position) continue;
        throw InputError(fmt::format(
            "{}: in this run's shards, the submission at position {} is {}; run them again",
            shards.front().name, std::min(position, results[position].position),
            results[position].position < position ? "doubled" : "missing"));
    }
    return results;
}

/// Lower for the result that a single run would have stopped at.
std::pair<int, std::uint64_t> precedence(const SubmissionResult& result) {
    if (!result.verdict()) return {0, 0};
    if (result.verdict() == Verdict::accepted) return {3, 0};
    const int order = result.verdict() == Verdict::undefined_behaviour ? 2 : 1;
    const Failure* failure = result.failure();
    if (!failure || !failure->test_case) return {order, 0};
    return {order, failure->test_case->position};
}

void add_coverage(Coverage& total, const Coverage& part) {
    for (const auto& [family, count] : part.families) total.families[family] += count;
    for (const auto& [size, inputs] : part.sizes) {
        total.sizes[size] = {total.sizes[size].run + inputs.run, inputs.total, inputs.name};
    }
    // Shards meet many of the same answers, so the largest count is all that is certain.
    total.answers = std::max(total.answers, part.answers);
    total.sanitized += part.sanitized;
    if (part.slowest_seconds > total.slowest_seconds) {
        total.slowest_case = part.slowest_case;
        total.slowest_seconds = part.slowest_seconds;
    }
}

void add_new(std::vector<Message>& all, const std::vector<Message>& more) {
    for (const auto& each : more) {
        if (std::ranges::count(all, each) == 0) all.push_back(each);
    }
}

std::vector<SubmissionResult> combine_cases(std::vector<NamedReport>& shards) {
    auto results = std::move(shards.front().report.submissions);
    for (auto shard = std::next(shards.begin()); shard != shards.end(); ++shard) {
        auto& parts = shard->report.submissions;
        if (parts.size() != results.size()) {
            throw InputError(
                fmt::format("{}: holds {} submissions, but {} holds {}; run both shards again",
                            shard->name, parts.size(), shards.front().name, results.size()));
        }
        for (std::size_t i = 0; i < parts.size(); ++i)
            combine_results(results[i], std::move(parts[i]));
    }
    return results;
}

}  // namespace

void combine_results(SubmissionResult& total, SubmissionResult part) {
    if (precedence(part) < precedence(total)) std::swap(total, part);
    total.run_seconds += part.run_seconds;
    total.sanitizer_seconds += part.sanitizer_seconds;
    add_new(total.notes, part.notes);
    total.peak_memory_bytes = std::max(total.peak_memory_bytes, part.peak_memory_bytes);
    if (total.coverage() && part.coverage()) {
        total.cases_run += part.cases_run;
        add_coverage(*total.coverage(), *part.coverage());
    } else if (total.verdict() == Verdict::undefined_behaviour) {
        total.cases_run += part.cases_run;  // every shard passed its cases before the sanitizers
    } else if (const Failure* failure = total.failure(); failure && failure->test_case) {
        total.cases_run = failure->test_case->position + 1;
    }
}

Report merge_reports(std::vector<NamedReport> shards) {
    if (shards.empty()) throw InputError("no reports to merge");
    if (shards.size() == 1 && shards.front().report.shard.count == 1) {
        return std::move(shards.front().report);
    }
    std::ranges::sort(
        shards, {}, [](const auto& each) { return std::tie(each.report.shard.index, each.name); });
    check_whole_run(shards);

    const auto& first = shards.front().report;
    Report merged{first.command, first.settings, first.run};
    merged.submissions =
        merged.command == "stress" ? combine_cases(shards) : interleave_submissions(shards);
    merged.directory = first.directory;
    merged.baseline = first.baseline;
    std::set<std::string_view> skipped;
    for (const auto& shard : shards) {
        add_new(merged.warnings, shard.report.warnings);
        for (const auto& file : shard.report.skipped) {
            if (skipped.insert(file.path).second) merged.skipped.push_back(file);
        }
    }
    return merged;
}

}  // namespace ricochet
