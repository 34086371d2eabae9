#include "bench/statistics.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

namespace ricochet {
namespace {

/// Seeded noise of log ratios, with a median of 0.
class Noise {
public:
    double normal() {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return 0.03 * radius * std::cos(2 * std::numbers::pi * uniform());
    }
    double cauchy() { return 0.03 * std::tan(std::numbers::pi * (uniform() - 0.5)); }
    /// Each side of a pair meets a busy neighbour one time in `period`, and takes half as long
    /// again.
    double disturbed(int period) {
        const int slow_candidate = engine_() % period == 0 ? 1 : 0;
        const int slow_baseline = engine_() % period == 0 ? 1 : 0;
        return normal() / 3 + std::log(1.5) * (slow_candidate - slow_baseline);
    }
    double skewed() { return -0.1 * std::log(2 * uniform()); }

private:
    double uniform() { return (static_cast<double>(engine_() >> 11) + 0.5) * 0x1p-53; }

    std::mt19937_64 engine_{1};
};

bool holds(const Ratio& ratio, double truth) {
    return ratio.low <= truth && truth <= ratio.high;
}

/// In how many of 400 runs `stop` becomes true, looking after every pair up to `most`.
int runs_stopped(auto draw, std::size_t most, double error_rate, auto stop) {
    int stopped = 0;
    for (int run = 0; run < 400; ++run) {
        std::vector<double> samples;
        while (samples.size() < most) {
            samples.push_back(draw());
            if (samples.size() < enough_pairs(error_rate)) continue;
            if (stop(estimate_ratio(samples, error_rate))) {
                ++stopped;
                break;
            }
        }
    }
    return stopped;
}

TEST(Median, IsTheMiddleValueOrTheMeanOfTheMiddleTwo) {
    EXPECT_EQ(median({9, 1, 2}), 2);
    EXPECT_EQ(median({9, 1, 2, 4}), 3);
}

TEST(EstimateRatio, KeepsItsErrorRateUnderRepeatedLooksWhateverTheNoise) {
    Noise noise;
    const auto misses = [](auto draw) {
        return runs_stopped(draw, 60, 0.05, [](const Ratio& ratio) { return !holds(ratio, 1); });
    };
    EXPECT_LE(misses([&] { return noise.normal(); }), 20);
    EXPECT_LE(misses([&] { return noise.cauchy(); }), 20);
    EXPECT_LE(misses([&] { return noise.skewed(); }), 20);
    EXPECT_LE(misses([&] { return noise.disturbed(2); }), 20);
}

TEST(EstimateRatio, EstablishesAQuarterSlowdownAmongEightyBenchmarksOnANoisyMachine) {
    Noise noise;
    const auto caught = [](auto draw) {
        return runs_stopped([&] { return std::log(1.25) + draw(); }, 60, 0.05 / 80,
                            [](const Ratio& ratio) { return ratio.low > 1.1; });
    };
    EXPECT_EQ(caught([&] { return noise.normal(); }), 400);
    EXPECT_GE(caught([&] { return noise.cauchy(); }), 392);
    EXPECT_GE(caught([&] { return noise.disturbed(10); }), 392);
}

TEST(EstimateRatio, IgnoresAFewWildPairs) {
    std::vector<double> samples(20, std::numbers::ln2);
    samples[3] = 50;
    samples[11] = -50;
    const Ratio ratio = estimate_ratio(samples, 0.05);
    EXPECT_DOUBLE_EQ(ratio.estimate, 2);
    EXPECT_DOUBLE_EQ(ratio.low, 2);
    EXPECT_DOUBLE_EQ(ratio.high, 2);
}

TEST(EstimateRatio, TakesItsEndsFromTheRanksThatTheCoinExcludes) {
    // 21 P(3 heads of 20) is 0.023 and 21 P(4 heads) is 0.097: the fourth from each end.
    std::vector<double> samples;
    for (int value = 20; value >= 1; --value) samples.push_back(std::log(value));
    const Ratio ratio = estimate_ratio(samples, 0.05);
    EXPECT_DOUBLE_EQ(ratio.low, 4);
    EXPECT_DOUBLE_EQ(ratio.high, 17);
}

TEST(EstimateRatio, FollowsStudentsTableWithFewPairs) {
    const auto reach = [](const std::vector<double>& samples, double error_rate) {
        return std::log(estimate_ratio(samples, error_rate).high);
    };
    // The standard error of each sample is 0.01.
    EXPECT_NEAR(reach({-0.01, 0.01}, 0.05), 0.12706, 1e-4);
    const double a = 0.01 * std::sqrt(5.0);
    EXPECT_NEAR(reach({-a, -a, 0, a, a}, 0.05), 0.02776, 1e-4);
    EXPECT_NEAR(reach({-a, -a, 0, a, a}, 0.001), 0.08610, 1e-4);
}

TEST(EstimateRatio, KeepsItsErrorRateWithFewPairsOfNormalNoise) {
    Noise noise;
    for (const int pairs : {2, 3, 7}) {
        int misses = 0;
        for (int run = 0; run < 400; ++run) {
            std::vector<double> samples(pairs);
            for (double& sample : samples) sample = noise.normal();
            misses += holds(estimate_ratio(samples, 0.05), 1) ? 0 : 1;
        }
        EXPECT_LE(misses, 32) << pairs << " pairs";  // 20 expected, with a deviation of 4.4
    }
}

TEST(EstimateRatio, ClaimsNothingFromOnePairOrNone) {
    for (const auto& samples : {std::vector<double>{}, std::vector{std::log(3.0)}}) {
        const Ratio ratio = estimate_ratio(samples, 0.05);
        EXPECT_EQ(classify(ratio, 1.1), Change::inconclusive);
        EXPECT_TRUE(std::isfinite(ratio.high));
    }
}

TEST(EnoughPairs, GrowsWithTheLogarithmOfTheErrorRate) {
    EXPECT_EQ(enough_pairs(0.05), 8);
    EXPECT_EQ(enough_pairs(0.05 / 80), 15);
}

TEST(Classify, NamesAChangeOnlyWhenTheWholeIntervalShowsIt) {
    EXPECT_EQ(classify({1.25, 1.2, 1.3}, 1.1), Change::slower);
    EXPECT_EQ(classify({1.05, 1.04, 1.06}, 1.1), Change::slower);
    EXPECT_EQ(classify({0.8, 0.7, 0.9}, 1.1), Change::faster);
    EXPECT_EQ(classify({1.0, 0.95, 1.05}, 1.1), Change::unchanged);
    EXPECT_EQ(classify({1.01, 1.005, 1.015}, 1.1), Change::unchanged);
    EXPECT_EQ(classify({1.1, 0.99, 1.2}, 1.1), Change::inconclusive);
    EXPECT_EQ(classify({0.9, 0.8, 1.01}, 1.1), Change::inconclusive);
}

TEST(Classify, IsTightenedByTheAllowedSlowdownButNeverLoosened) {
    EXPECT_EQ(classify({1.015, 1.012, 1.018}, 1.01), Change::slower);
    EXPECT_EQ(classify({1.0, 0.95, 1.05}, 1.03), Change::inconclusive);
    EXPECT_EQ(classify({1.2, 0.95, 1.5}, 2), Change::inconclusive);
}

}  // namespace
}  // namespace ricochet
