#include "bench/gate.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "bench/gate_program.h"
#include "bench/statistics.h"
#include "runner/errors.h"
#include "runner/interrupt.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

/// The chance that any interval of a run misses its true ratio.
constexpr double run_error_rate = 0.05;
/// Taken of every benchmark even when the time is up, so that none passes unseen.
constexpr int fewest_pairs = 3;
/// Of one sample. For a median, many short samples do better than a few long ones.
constexpr Seconds min_time = 2ms;

/// A benchmark that both programs have.
struct Contest {
    BenchmarkResult result;
    Seconds shortest_run{};
    std::vector<double> baseline;
    std::vector<double> candidate;
    std::vector<double> log_ratios;
    bool decided = false;
};

/// Benchmarks that are measured in one process.
struct Batch {
    std::vector<Contest*> undecided;
    int pairs = 0;
    Seconds spent{};
};

/// Neighbours share a process, as they often share a costly set-up. A batch lasts no longer than
/// `longest` unless one benchmark does, so that the two halves of a pair stay close in time.
std::vector<Batch> make_batches(std::span<Contest> contests, Seconds longest) {
    // Finding the number of iterations takes longer than running them; a filter has to stay short.
    const Seconds least = std::max(2.5 * min_time, longest / 50);
    std::vector<Batch> batches;
    Seconds room{};
    for (Contest& contest : contests) {
        const Seconds length = std::max(contest.shortest_run, least);
        if (length > room) {
            batches.emplace_back();
            room = longest;
        }
        batches.back().undecided.push_back(&contest);
        room -= length;
    }
    return batches;
}

class Gate {
public:
    explicit Gate(const GateOptions& options)
        : options_(options),
          baseline_(options.baseline, patience()),
          candidate_(options.candidate, patience()) {}

    Report run() {
        try {
            discover();
            measure();
        } catch (const Interrupted&) {
            report_.complete = false;
        }
        return conclude();
    }

private:
    Seconds patience() const { return std::max<Seconds>(options_.budget, 10s); }
    double error_rate() const { return run_error_rate / static_cast<double>(contests_.size()); }

    void tell(std::string_view progress) const {
        if (options_.progress) options_.progress(progress);
    }

    void discover() {
        tell("trying each benchmark");
        const auto old_times = baseline_.discover(options_.filter);
        std::set<std::string> unmatched;
        for (const BenchmarkTime& time : old_times) unmatched.insert(time.name);
        for (const auto& [name, seconds, duration] : candidate_.discover(options_.filter)) {
            if (unmatched.erase(name) > 0) {
                contests_.push_back({.result = {.name = name}, .shortest_run = duration});
            } else {
                unpaired_.push_back({.name = name, .change = Change::added});
            }
        }
        for (const std::string& name : unmatched)
            unpaired_.push_back({.name = name, .change = Change::removed});
        if (contests_.empty()) {
            throw InputError(
                fmt::format("{} and {} have no benchmark in common: one has {}, the other {}",
                            options_.baseline.string(), options_.candidate.string(),
                            old_times.front().name, unpaired_.front().name));
        }
    }

    void measure() {
        auto batches = make_batches(contests_, std::max<Seconds>(candidate_.start_up_time(), 50ms));
        while (!batches.empty()) {
            tell(fmt::format("{} of {} benchmarks decided",
                             std::ranges::count_if(contests_, &Contest::decided),
                             contests_.size()));
            // Between equal pairs and equal time, so that neither slow nor quick batches starve.
            const auto share = [](const Batch& batch) { return batch.pairs * batch.spent; };
            measure_pair(*std::ranges::min_element(batches, {}, share));
            const bool time_is_up = Clock::now() - started_ >= options_.budget;
            std::erase_if(batches, [&](const Batch& batch) {
                return batch.undecided.empty() || (time_is_up && batch.pairs >= fewest_pairs);
            });
        }
    }

    void measure_pair(Batch& batch) {
        std::vector<std::string> names;
        names.reserve(batch.undecided.size());
        for (const Contest* contest : batch.undecided) names.push_back(contest->result.name);
        const auto started = Clock::now();
        // They take turns to go first, in case that is an advantage.
        const bool candidate_first = batch.pairs++ % 2 == 1;
        auto before = (candidate_first ? candidate_ : baseline_).measure(names, min_time);
        auto after = (candidate_first ? baseline_ : candidate_).measure(names, min_time);
        if (candidate_first) std::swap(before, after);
        batch.spent += Clock::now() - started;
        for (std::size_t i = 0; i < names.size(); ++i)
            record(*batch.undecided[i], before[i], after[i]);
        std::erase_if(batch.undecided, [](const Contest* contest) { return contest->decided; });
    }

    void record(Contest& contest, double baseline_seconds, double candidate_seconds) const {
        contest.baseline.push_back(baseline_seconds);
        contest.candidate.push_back(candidate_seconds);
        contest.log_ratios.push_back(std::log(candidate_seconds / baseline_seconds));

        BenchmarkResult& result = contest.result;
        ++result.samples;
        result.baseline_seconds = median(contest.baseline);
        result.candidate_seconds = median(contest.candidate);
        result.ratio = estimate_ratio(contest.log_ratios, error_rate());
        result.change = classify(result.ratio, options_.max_slowdown);
        result.too_slow = result.ratio.low > options_.max_slowdown;
        contest.decided = contest.log_ratios.size() >= enough_pairs(error_rate()) &&
                          result.change != Change::inconclusive &&
                          (result.too_slow || result.ratio.high <= options_.max_slowdown);
    }

    Report conclude() {
        report_.settings = {{"baseline", options_.baseline},
                            {"candidate", options_.candidate},
                            {"max-slowdown", fmt::format("{}", options_.max_slowdown)},
                            {"seconds", fmt::format("{}", options_.budget.count())}};
        if (!options_.filter.empty()) report_.settings["filter"] = options_.filter;
        for (const Contest& contest : contests_) report_.benchmarks.push_back(contest.result);
        report_.benchmarks.insert(report_.benchmarks.end(), unpaired_.begin(), unpaired_.end());

        const auto doubtful = std::ranges::count(contests_, false, &Contest::decided);
        if (doubtful > 0 && report_.complete) {
            report_.warnings.push_back(fmt::format(
                "the time ran out with {} of {} benchmarks still being measured; raise --seconds, "
                "or choose fewer with --filter",
                doubtful, contests_.size()));
        }
        return report_;
    }

    const GateOptions& options_;
    Clock::time_point started_ = Clock::now();
    BenchmarkProgram baseline_;
    BenchmarkProgram candidate_;
    std::vector<Contest> contests_;
    std::vector<BenchmarkResult> unpaired_;
    Report report_{.command = "gate"};
};

}  // namespace

Report gate(const GateOptions& options) {
    return Gate(options).run();
}

}  // namespace ricochet
