#include "checker/reading/reading.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>
#include <algorithm>
#include <unordered_set>

#include "base/messages/causes.h"
#include "base/text.h"
#include "checker/reading/new_branches.h"
#include "value/declarations/constants.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

/// Enough for the counts below on any but a slow file, so that the result seldom depends on time.
constexpr Seconds least_recording_time = 3s;
constexpr std::uint64_t first_recorded = 100;

/// The first cases differ most from each other.
std::vector<Case> parents_among(const Problem& problem, const Cases& cases) {
    std::vector<Case> parents;
    append_made(parents, problem.take(cases, 0, std::min(cases.count, first_recorded)));
    std::erase_if(parents, [](const Case& each) { return each.weight > heaviest_parent; });
    return parents;
}

/// Each constant, its neighbours and its multiples, as values and as lengths.
std::vector<Case> planted_inputs(const Problem& problem, const InputEditor& editor,
                                 std::span<const Case> parents,
                                 std::span<const std::int64_t> constants) {
    constexpr std::int64_t least_telling = 11;  // The suite has the smaller ones everywhere.
    constexpr std::size_t most_constants = 12;
    constexpr std::uint64_t tries = 8;
    std::uint64_t items_left = 300'000;
    std::vector<std::optional<Case>> made;
    std::unordered_set<std::uint64_t> seen;
    for (std::uint64_t turn = 0; turn < tries; ++turn) {
        std::vector<Edit> edits;
        for (const std::int64_t constant :
             constants.first(std::min(constants.size(), most_constants))) {
            if (constant < least_telling) break;
            for (const std::int64_t value :
                 {constant, constant + 1, constant - 1, 2 * constant, -constant}) {
                const Case& parent = parents[Random(value, turn).next() % parents.size()];
                edits.push_back({Edit::Kind::plant, &parent, turn,
                                 std::max(items_left / 4 / most_constants, heaviest_parent), 0,
                                 value});
            }
        }
        for (std::optional<Case>& each : editor.apply_all(edits)) {
            if (!each || !seen.insert(hash_of(each->arguments)).second) continue;
            items_left -= std::min(items_left, each->weight);
            made.push_back(std::move(each));
        }
    }
    return problem.oracle().answerable(std::move(made));
}

bool is_complete(const Reach& reach) {
    return std::ranges::all_of(reach, &Reach::value_type::second);
}

/// A compiler gives code to a closing brace or a declaration too, which nobody would call a line
/// that runs.
std::vector<int> unreached_lines(const Reach& reach, std::string_view source) {
    static const RE2 no_statement(
        R"([\s{}();]*(?:else[\s{]*)?(?://.*)?|.*\b(?:class|struct|record) .*)", RE2::Latin1);
    std::vector<int> lines;
    std::string_view text;
    int number = 0;
    for (const auto& [point, is_reached] : reach) {
        for (; number < point.line && !source.empty(); ++number) text = take_until(source, '\n');
        if (point.branch == 0 && !is_reached && number == point.line &&
            !RE2::FullMatch(text, no_statement))
            lines.push_back(point.line);
    }
    return lines;
}

/// "3, 7-9"
std::string as_ranges(std::span<const int> lines) {
    constexpr std::size_t most = 8;
    std::vector<std::string> ranges;
    for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
        ranges.push_back(first == last ? std::to_string(lines[first])
                                       : fmt::format("{}-{}", lines[first], lines[last]));
    }
    const bool is_cut = ranges.size() > most;
    ranges.resize(std::min(ranges.size(), most));
    return fmt::format("{}{}", fmt::join(ranges, ", "), is_cut ? ", …" : "");
}

class BranchSearch {
public:
    BranchSearch(Judging& judging, BranchRecorder& recorder, const Cases& passed,
                 std::span<const std::int64_t> constants, Seconds budget)
        : judging_(judging),
          recorder_(recorder),
          passed_(passed),
          feedback_(recorder, judging.problem.oracle(), constants, after(budget)) {}

    void add_to(Reading& reading, std::span<const Case> parents, const InputEditor* editor) {
        // Most solutions have run every branch after a few cases.
        if (!record_each(parents) || is_complete(recorder_.reach())) return;
        if (!record_passed(false) || !record_each(reading.cases)) return;
        if (is_complete(recorder_.reach())) return;
        if (editor != nullptr) search(*editor, feedback_);
        std::ranges::move(feedback_.take_found(), std::back_inserter(reading.cases));
        // A line may be there for large inputs alone.
        if (unreached().empty() || !record_passed(true)) return;
        if (const std::vector<int> lines = unreached(); !lines.empty() && !recorder_.has_ended()) {
            const auto say = lines.size() == 1 ? msg::unreached_line : msg::unreached_lines;
            reading.unreached_note = say(as_ranges(lines));
        }
    }

private:
    std::vector<int> unreached() const {
        return unreached_lines(recorder_.reach(), judging_.source);
    }

    // These return whether all of their cases ran.

    bool record_each(std::span<const Case> cases) {
        return std::ranges::all_of(cases,
                                   [&](const Case& each) { return feedback_.add({&each, 1}); });
    }

    bool record_passed(bool large_ones) {
        constexpr std::size_t batch_size = 128;
        std::vector<std::optional<Case>> batch;
        for (std::uint64_t at = 0; at < passed_.count; ++at) {
            if (std::optional<Case> each = passed_.at(at);
                each && (each->weight > heaviest_parent) == large_ones)
                batch.push_back(std::move(each));
            if (batch.size() < (large_ones ? 1 : batch_size) && at + 1 < passed_.count) continue;
            if (!feedback_.add(judging_.problem.oracle().answerable(std::exchange(batch, {}))))
                return false;
        }
        return true;
    }

    Judging& judging_;
    BranchRecorder& recorder_;
    const Cases& passed_;
    NewBranches feedback_;
};

}  // namespace

Reading read_submission(Judging& judging, const Program& program, const Cases& passed,
                        Seconds passed_time) {
    const Problem& problem = judging.problem;
    const InputEditor* editor = problem.inputs().editor();
    const std::vector<std::int64_t> constants =
        constants_in(judging.source, dialect_of(judging.submission.language->extension()));
    Reading reading;
    try {
        const std::vector<Case> parents = parents_among(problem, passed);
        if (editor != nullptr && !parents.empty())
            reading.cases = planted_inputs(problem, *editor, parents, constants);
        if (const std::unique_ptr<BranchRecorder> recorder = judging.start_recorder(program)) {
            BranchSearch(judging, *recorder, passed, constants,
                         std::max(least_recording_time, passed_time / 4))
                .add_to(reading, parents, editor);
        }
    } catch (const std::runtime_error&) {
        reading.unreached_note = {};  // The cases so far are still worth running.
    }
    std::ranges::stable_sort(reading.cases, {}, &Case::weight);
    for (Case& each : reading.cases) each.priority = Priority::medium;
    return reading;
}

}  // namespace ricochet
