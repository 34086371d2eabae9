#include "bench/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ricochet {
namespace {

constexpr double widest_factor = 1e6;       // stands for infinity, which JSON cannot hold
constexpr double negligible_change = 1.02;  // two builds of one source differ by this much
constexpr double small_change = 1.1;

/// How many of `n` sorted samples, from each end, the median cannot lie beyond.
///
/// The number of samples below the median counts heads of a fair coin. By Ville's inequality,
/// the chance that (n + 1) P(that count) ever falls to `error_rate`, at any n, is at most
/// `error_rate`: this is Robbins's confidence sequence.
std::size_t excluded_ranks(std::size_t n, double error_rate) {
    const auto size = static_cast<double>(n);
    const double limit = std::log(error_rate / (size + 1));
    double log_probability = -size * std::numbers::ln2;
    std::size_t heads = 0;
    for (; log_probability <= limit; ++heads)
        log_probability +=
            std::log(static_cast<double>(n - heads) / static_cast<double>(heads + 1));
    return heads;
}

/// The t that Student's distribution exceeds in size with probability `error_rate`.
double student_quantile(double degrees, double error_rate) {
    // With t = sqrt(degrees) / tan(angle), the density of the angle is sin(angle)^(degrees - 1).
    constexpr int steps = 200;
    const auto mass_below = [degrees](double angle) {
        double sum = 0;
        for (int step = 0; step < steps; ++step)
            sum += std::pow(std::sin(angle * (step + 0.5) / steps), degrees - 1);
        return sum * angle;
    };
    double low = 0;
    double high = std::numbers::pi / 2;
    const double wanted = error_rate * mass_below(high);
    for (int halving = 0; halving < 40; ++halving) {
        const double middle = (low + high) / 2;
        (mass_below(middle) < wanted ? low : high) = middle;
    }
    return std::sqrt(degrees) / std::tan(high);
}

struct Interval {
    double low;
    double high;
};

/// Student's interval for the mean, stretched to hold every sample.
Interval interval_of_few(std::span<const double> sorted, double error_rate) {
    const auto n = static_cast<double>(sorted.size());
    const double mean = std::reduce(sorted.begin(), sorted.end()) / n;
    double squares = 0;
    for (const double sample : sorted) squares += (sample - mean) * (sample - mean);
    const double reach =
        std::min(student_quantile(n - 1, error_rate) * std::sqrt(squares / (n - 1) / n),
                 std::log(widest_factor));
    return {std::min(mean - reach, sorted.front()), std::max(mean + reach, sorted.back())};
}

}  // namespace

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return std::midpoint(values.at((values.size() - 1) / 2), values.at(values.size() / 2));
}

Ratio estimate_ratio(std::span<const double> log_ratios, double error_rate) {
    std::vector<double> sorted(log_ratios.begin(), log_ratios.end());
    std::ranges::sort(sorted);
    const double estimate = sorted.empty() ? 1 : std::exp(median(sorted));
    if (sorted.size() < 2) return {estimate, estimate / widest_factor, estimate * widest_factor};

    const std::size_t rank = excluded_ranks(sorted.size(), error_rate);
    const auto [low, high] = rank > 0 ? Interval{sorted[rank - 1], sorted[sorted.size() - rank]}
                                      : interval_of_few(sorted, error_rate);
    return {estimate, std::exp(low), std::exp(high)};
}

std::size_t enough_pairs(double error_rate) {
    std::size_t pairs = 1;
    while (excluded_ranks(pairs, error_rate) == 0) ++pairs;
    return pairs;
}

Change classify(const Ratio& ratio, double max_slowdown) {
    if (ratio.low > std::min(negligible_change, max_slowdown)) return Change::slower;
    if (ratio.high < 1 / negligible_change) return Change::faster;
    if (ratio.low >= 1 / small_change && ratio.high <= std::min(small_change, max_slowdown))
        return Change::unchanged;
    return Change::inconclusive;
}

}  // namespace ricochet
