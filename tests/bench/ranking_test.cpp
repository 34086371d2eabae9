#include "bench/ranking.h"

#include <gtest/gtest.h>

#include <array>

#include "generator/random.h"

namespace ricochet {
namespace {

const std::array<std::string, 2> workloads{"small", "large"};

/// Ten rounds with up to 5% of noise, at these multiples of the two workloads' usual times.
Timings noisy(double small, double large, std::uint64_t seed) {
    Random random(seed, 0);
    Timings rounds;
    for (int round = 0; round < 10; ++round) {
        const double noise = 1 + random.between(-50, 50) / 1000.0;
        rounds.push_back({small * 1e-6 * noise, large * 1e-3 * noise});
    }
    return rounds;
}

TEST(Ranking, OrdersByTheGeometricMeanAndCallsATieATie) {
    const std::array timings{noisy(1, 1, 1), noisy(0.5, 0.125, 2), noisy(1, 1, 3), noisy(3, 3, 4)};
    const std::vector<Standing> standings = rank(timings, workloads, {});
    EXPECT_EQ(standings[1].rank, 1);
    EXPECT_EQ(standings[0].rank, 2);
    EXPECT_EQ(standings[2].rank, 2);
    EXPECT_EQ(standings[3].rank, 4);
    EXPECT_NEAR(standings[1].ratio.estimate, 0.25, 0.02);
    EXPECT_NEAR(standings[1].workloads[0].ratio.estimate, 0.5, 0.04);
    EXPECT_FALSE(standings[3].too_slow);
}

TEST(Ranking, OnlyAnEstablishedSlowdownIsTooSlow) {
    const std::array timings{noisy(1, 1, 1), noisy(1.5, 1.5, 2), noisy(2, 2, 3)};
    const std::vector<Standing> standings = rank(timings, workloads, {.mean = 1.5});
    EXPECT_FALSE(standings[0].too_slow);
    EXPECT_FALSE(standings[1].too_slow);
    EXPECT_TRUE(standings[2].too_slow);
}

TEST(Ranking, AWorkloadOverTheLimitOfTheMeanIsMarkedButFailsNothing) {
    const std::array timings{noisy(1, 1, 1), noisy(1.9, 1, 2)};
    const Standing standing = rank(timings, workloads, {.mean = 1.5})[1];
    EXPECT_TRUE(standing.workloads[0].too_slow);
    EXPECT_FALSE(standing.workloads[1].too_slow);
    EXPECT_FALSE(standing.too_slow);
}

TEST(Ranking, TheLimitOnEachWorkloadNamesTheWorstOne) {
    const std::array timings{noisy(1, 1, 1), noisy(1.9, 3, 2), noisy(1.5, 0.5, 3)};
    const std::vector<Standing> standings = rank(timings, workloads, {.each_workload = 1.5});
    EXPECT_TRUE(standings[1].too_slow);
    EXPECT_EQ(standings[1].failed_workload, "large");
    EXPECT_FALSE(standings[2].too_slow);
}

TEST(Ranking, AFurtherColumnIsNoPartOfTheMean) {
    const std::array timings{noisy(1, 1, 1), noisy(1, 9, 2)};
    const Standing standing = rank(timings, std::span(workloads).first(1), {1.5, 1.5})[1];
    EXPECT_NEAR(standing.ratio.estimate, 1, 0.1);
    EXPECT_FALSE(standing.too_slow);
    EXPECT_NEAR(compare_workload("own", timings[1], timings[0], 1).ratio.estimate, 9, 0.9);
}

}  // namespace
}  // namespace ricochet
