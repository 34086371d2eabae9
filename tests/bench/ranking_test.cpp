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
    const std::vector<Standing> standings = rank(timings, workloads, std::nullopt);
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
    const std::vector<Standing> standings = rank(timings, workloads, 1.5);
    EXPECT_FALSE(standings[0].too_slow);
    EXPECT_FALSE(standings[1].too_slow);
    EXPECT_TRUE(standings[2].too_slow);
}

}  // namespace
}  // namespace ricochet
