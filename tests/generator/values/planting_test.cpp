#include <gmock/gmock.h>

#include "tests/generator/values/spaces.h"

namespace ricochet {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Truly;

std::vector<Arguments> plantings(const TestSpace& space, std::string_view parent,
                                 const Planting& planting) {
    std::vector<Arguments> all;
    for (std::uint64_t number = 0; number < 40; ++number) {
        Random random(0, number);
        if (auto planted = space.inputs.plant(space.read(parent), planting, random)) {
            EXPECT_TRUE(space.allows(*planted));
            all.push_back(*std::move(planted));
        }
    }
    return all;
}

TEST(Planting, MakesAConstantEachValueAndEachLengthThatAllowsIt) {
    const TestSpace space("int[] a, int k, String s",
                          "1 <= k <= len(a) <= 2000; 0 <= a[i] <= 10^6; len(s) <= 1000");
    const std::vector<Arguments> all = plantings(space, "[1, 2, 3], 2, 'ab'", {777, 5000});
    EXPECT_EQ(all.size(), 40);
    EXPECT_THAT(all, Contains(Truly([](auto& one) { return one[0].item(1) == Value(777); })));
    EXPECT_THAT(all, Contains(Truly([](auto& one) { return one[0].size() == 777; })));
    EXPECT_THAT(all, Contains(Truly([](auto& one) { return one[1] == Value(777); })));
    EXPECT_THAT(all, Contains(Truly([](auto& one) { return one[2].text().size() == 777; })));
}

TEST(Planting, WidensAllRowsOfAGridAndGrowsATreeWithItsCount) {
    const TestSpace grid("int[][] g",
                         "1 <= len(g) <= 5; len(g[i]) == len(g[0]) <= 99; 0 <= g[i][j] <= 1");
    EXPECT_THAT(plantings(grid, "[[0, 1], [1, 1]]", {64, 5000}),
                Contains(Truly([](auto& one) { return one[0].item(1).size() == 64; })));
    const TestSpace tree("int n, int[][] e", "2 <= n <= 999; len(e[i]) == 2; tree(e, 1, n)");
    EXPECT_THAT(plantings(tree, "2, [[1, 2]]", {100, 5000}),
                Contains(Truly([](auto& one) { return one[0] == Value(100); })));
}

TEST(Planting, GivesNothingForAConstantThatIsNotAllowedOrNeedsTooManyItems) {
    const TestSpace space("int[] a", "len(a) <= 10^5; 0 <= a[i] <= 9");
    EXPECT_THAT(plantings(space, "[1, 2]", {-1, 5000}), IsEmpty());
    EXPECT_THAT(plantings(space, "[1, 2]", {INT64_MAX, 5000}), IsEmpty());
    EXPECT_THAT(plantings(space, "[1, 2]", {6000, 5000}), IsEmpty());
}

}  // namespace
}  // namespace ricochet
