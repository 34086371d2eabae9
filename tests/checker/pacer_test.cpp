#include "checker/pacer.h"

#include <gmock/gmock.h>

namespace ricochet {
namespace {

/// The positions that run, of 1,000 cases that each take `cost`, with an allowance of 10 s.
std::vector<std::uint64_t> admitted_at(Seconds cost) {
    Pacer pacer(1000, Seconds(10));
    std::vector<std::uint64_t> admitted;
    for (std::uint64_t position = 0; position < 1000; ++position) {
        if (pacer.admits(position, cost * static_cast<double>(admitted.size())))
            admitted.push_back(position);
    }
    EXPECT_EQ(pacer.has_thinned(), admitted.size() < 1000);
    return admitted;
}

TEST(Pacer, ASubmissionThatFitsTheAllowanceRunsEveryCase) {
    EXPECT_EQ(admitted_at(Seconds(0.009)).size(), 1000);
}

TEST(Pacer, ASlowOneRunsTheFirstCasesAndThenAnEvenSample) {
    EXPECT_THAT(admitted_at(Seconds(1)),
                testing::ElementsAre(0, 1, 2, 3, 4, 5, 204, 403, 602, 801));
}

}  // namespace
}  // namespace ricochet
