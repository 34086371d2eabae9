#include "bench/ranking.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "bench/statistics.h"

namespace ricochet {
namespace {

constexpr double shown_error_rate = 0.05;
constexpr double decision_error_rate = 0.01;  // for the order of two submissions

/// Of the geometric mean over the workloads from `first` to before `last`.
Ratio ratio_of(const Timings& candidate, const Timings& baseline, std::size_t first,
               std::size_t last, double error_rate) {
    if (&candidate == &baseline) return {};
    std::vector<double> log_ratios;
    for (std::size_t round = 0; round < baseline.size(); ++round) {
        double sum = 0;
        for (std::size_t at = first; at < last; ++at)
            sum += std::log(candidate[round][at] / baseline[round][at]);
        log_ratios.push_back(sum / static_cast<double>(last - first));
    }
    return estimate_ratio(log_ratios, error_rate);
}

double typical_seconds(const Timings& timings, std::size_t workload) {
    std::vector<double> seconds;
    for (const std::vector<double>& round : timings) seconds.push_back(round[workload]);
    return median(std::move(seconds));
}

}  // namespace

Standing::Workload compare_workload(std::string name, const Timings& timings,
                                    const Timings& baseline, std::size_t column) {
    return {std::move(name), typical_seconds(timings, column),
            ratio_of(timings, baseline, column, column + 1, shown_error_rate)};
}

std::vector<Standing> rank(std::span<const Timings> submissions,
                           std::span<const std::string> workloads, const AllowedSlowdown& allowed) {
    const auto overall = [&](const Timings& candidate, const Timings& baseline, double error_rate) {
        return ratio_of(candidate, baseline, 0, workloads.size(), error_rate);
    };
    const Timings& baseline = submissions.front();
    const auto chances = static_cast<double>(std::max<std::size_t>(submissions.size() - 1, 1));
    // Each workload of each submission is one more chance of a false alarm.
    const double workload_error_rate =
        shown_error_rate / chances / static_cast<double>(workloads.size());
    const std::optional<double> workload_limit =
        allowed.each_workload ? allowed.each_workload : allowed.mean;
    std::vector<Standing> standings;
    for (const Timings& timings : submissions) {
        Standing& standing =
            standings.emplace_back(Standing{.ratio = overall(timings, baseline, shown_error_rate)});
        standing.too_slow =
            allowed.mean &&
            overall(timings, baseline, shown_error_rate / chances).low > *allowed.mean;
        double worst = 0;
        for (std::size_t at = 0; at < workloads.size(); ++at) {
            Standing::Workload& workload = standing.workloads.emplace_back(
                compare_workload(workloads[at], timings, baseline, at));
            const double least = ratio_of(timings, baseline, at, at + 1, workload_error_rate).low;
            workload.too_slow = workload_limit && least > *workload_limit;
            if (!workload.too_slow || !allowed.each_workload || least <= worst) continue;
            worst = least;
            standing.too_slow = true;
            standing.failed_workload = workload.name;
        }
    }

    std::vector<std::size_t> order(submissions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t at) { return standings[at].ratio.estimate; });
    for (std::size_t place = 0, leader = 0; place < order.size(); ++place) {
        const Ratio behind =
            overall(submissions[order[place]], submissions[order[leader]], decision_error_rate);
        if (classify(behind, allowed.mean.value_or(1.1)) == Change::slower) leader = place;
        standings[order[place]].rank = static_cast<int>(leader) + 1;
    }
    return standings;
}

}  // namespace ricochet
