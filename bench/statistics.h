#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "report/report.h"

namespace ricochet {

/// The middle value, or the mean of the middle two. There must be at least one.
double median(std::vector<double> values);

/// The median ratio of paired times, from log(candidate / baseline) of each pair, with an interval
/// that misses the true median with a probability of at most `error_rate`.
///
/// From `enough_pairs(error_rate)` on, that holds for noise of any distribution, and for all
/// sample sizes at once, so the caller may look after every pair and stop when it likes. With
/// fewer it holds for one look at normal noise, and outliers widen the interval. Fewer than two
/// pairs say nothing: the interval then spans a factor of a million each way.
Ratio estimate_ratio(std::span<const double> log_ratios, double error_rate);

/// The fewest pairs whose interval assumes nothing about the noise: 8 for an error rate of 0.05.
std::size_t enough_pairs(double error_rate);

/// `slower` or `faster` when the whole interval is over 2% from 1, else `unchanged` when it is all
/// within 10%, else `inconclusive`. A tighter `max_slowdown` replaces either bound for slowdowns.
Change classify(const Ratio& ratio, double max_slowdown);

}  // namespace ricochet
