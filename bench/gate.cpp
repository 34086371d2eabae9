#include "bench/gate.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/errors.h"
#include "base/interrupt.h"
#include "bench/gate_program.h"
#include "bench/statistics.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

/// The chance that any interval of a run misses its true ratio.
constexpr double run_error_rate = 0.05;
/// Taken of every benchmark even when the time is up, so that none passes unseen.
constexpr int fewest_pairs = 3;

/// A benchmark that both programs have.
struct PairedBenchmark {
    BenchmarkResult result;
    std::vector<double> baseline;
    std::vector<double> candidate;
    std::vector<double> log_ratios;
    Seconds spent{};
    bool decided = false;
};

class Gate {
public:
    explicit Gate(const GateOptions& options)
        : options_(options),
          baseline_(options.baseline, timeout()),
          candidate_(options.candidate, timeout()) {}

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
    Seconds timeout() const { return std::max<Seconds>(options_.budget, 10s); }
    double error_rate() const { return run_error_rate / static_cast<double>(benchmarks_.size()); }

    void tell(std::string_view progress) const {
        if (options_.progress) options_.progress(progress);
    }

    void discover() {
        tell("trying each benchmark");
        const auto old_names = baseline_.discover(options_.filter);
        std::set unmatched(old_names.begin(), old_names.end());
        for (const std::string& name : candidate_.discover(options_.filter)) {
            if (unmatched.erase(name) > 0) {
                benchmarks_.push_back({.result = {.name = name}});
            } else {
                unpaired_.push_back({.name = name, .change = Change::added});
            }
        }
        for (const std::string& name : unmatched)
            unpaired_.push_back({.name = name, .change = Change::removed});
        if (benchmarks_.empty()) {
            throw InputError(
                fmt::format("{} and {} have no benchmark in common: one has {}, the other {}",
                            options_.baseline.string(), options_.candidate.string(),
                            old_names.front(), unpaired_.front().name));
        }
    }

    void measure() {
        // Room for some 30 pairs of each, as a sample takes up to 2.5 times its minimum.
        const Seconds min_time =
            std::clamp<Seconds>(options_.budget / (150 * benchmarks_.size()), 1ms, 10ms);
        // One benchmark a process keeps the two halves of a pair closest in time. Only a program
        // that is slow to start is given more.
        const auto batch_size = static_cast<std::size_t>(
            std::clamp(candidate_.start_up_time() / (2 * min_time), 1.0, 50.0));
        for (auto next = unfinished(); !next.empty(); next = unfinished()) {
            tell(fmt::format("{} of {} benchmarks decided",
                             std::ranges::count_if(benchmarks_, &PairedBenchmark::decided),
                             benchmarks_.size()));
            // The order is a compromise between equally many pairs and equal time for each
            // benchmark.
            std::ranges::stable_sort(next, {}, [](const PairedBenchmark* paired) {
                return paired->result.samples * paired->spent;
            });
            next.resize(std::min(next.size(), batch_size));
            measure_pair(next, min_time);
        }
    }

    std::vector<PairedBenchmark*> unfinished() {
        const bool time_left = Clock::now() - started_ < options_.budget;
        std::vector<PairedBenchmark*> found;
        for (PairedBenchmark& paired : benchmarks_) {
            if (!paired.decided && (time_left || paired.result.samples < fewest_pairs))
                found.push_back(&paired);
        }
        return found;
    }

    void measure_pair(std::span<PairedBenchmark* const> batch, Seconds min_time) {
        std::vector<std::string> names;
        for (const PairedBenchmark* paired : batch) names.push_back(paired->result.name);
        const auto started = Clock::now();
        // They take turns to go first, in case that is an advantage.
        const bool candidate_first = batch.front()->result.samples % 2 == 1;
        auto before = (candidate_first ? candidate_ : baseline_).measure(names, min_time);
        auto after = (candidate_first ? baseline_ : candidate_).measure(names, min_time);
        if (candidate_first) std::swap(before, after);
        const Seconds share = (Clock::now() - started) / batch.size();
        for (std::size_t i = 0; i < batch.size(); ++i) {
            batch[i]->spent += share;
            record(*batch[i], before[i], after[i]);
        }
    }

    void record(PairedBenchmark& paired, double baseline_seconds, double candidate_seconds) const {
        paired.baseline.push_back(baseline_seconds);
        paired.candidate.push_back(candidate_seconds);
        paired.log_ratios.push_back(std::log(candidate_seconds / baseline_seconds));

        BenchmarkResult& result = paired.result;
        ++result.samples;
        result.baseline_seconds = median(paired.baseline);
        result.candidate_seconds = median(paired.candidate);
        result.ratio = estimate_ratio(paired.log_ratios, error_rate());
        result.change = classify(result.ratio, options_.max_slowdown);
        result.too_slow = result.ratio.low > options_.max_slowdown;
        paired.decided = paired.log_ratios.size() >= enough_pairs(error_rate()) &&
                         result.change != Change::inconclusive &&
                         (result.too_slow || result.ratio.high <= options_.max_slowdown);
    }

    Report conclude() {
        report_.settings = {{"baseline", options_.baseline},
                            {"candidate", options_.candidate},
                            {"max-slowdown", fmt::format("{}", options_.max_slowdown)},
                            {"seconds", fmt::format("{}", options_.budget.count())}};
        if (!options_.filter.empty()) report_.settings["filter"] = options_.filter;
        for (const PairedBenchmark& paired : benchmarks_)
            report_.benchmarks.push_back(paired.result);
        report_.benchmarks.insert(report_.benchmarks.end(), unpaired_.begin(), unpaired_.end());

        const auto doubtful = std::ranges::count(benchmarks_, false, &PairedBenchmark::decided);
        if (doubtful > 0 && report_.complete) {
            report_.warnings.push_back(fmt::format(
                "the time ran out with {} of {} benchmarks still being measured; raise --seconds, "
                "or choose fewer with --filter",
                doubtful, benchmarks_.size()));
        }
        return report_;
    }

    const GateOptions& options_;
    Clock::time_point started_ = Clock::now();
    BenchmarkProgram baseline_;
    BenchmarkProgram candidate_;
    std::vector<PairedBenchmark> benchmarks_;
    std::vector<BenchmarkResult> unpaired_;
    Report report_{.command = "gate"};
};

}  // namespace

Report gate(const GateOptions& options) {
    return Gate(options).run();
}

}  // namespace ricochet
