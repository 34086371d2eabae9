#include "generator/boards/recipe.h"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "generator/boards/drafts/scores.h"
#include "generator/boards/enumeration.h"
#include "tests/generator/boards/digest.h"

namespace ricochet {
namespace {

TEST(CaseId, NamesTheFamilySizeSeedAndIndex) {
    EXPECT_EQ(to_string(Recipe{find_family("near-miss"), {7, 9}, 1, 42}), "near-miss-7x9-s1-42");
}

TEST(CaseId, IsReadBack) {
    for (const Family& family : families()) {
        const std::string id = to_string(Recipe{&family, {100, 3}, ~std::uint64_t{0}, 7});
        EXPECT_EQ(to_string(parse_recipe(id).value()), id);
    }
}

TEST(CaseId, IsRefusedWhenMalformed) {
    for (const char* const id :
         {"", "far", "far-7x9-s1", "far-7x9-s1-", "far-7x9-1-2", "near-7x9-s1-2", "far-2x9-s1-2",
          "far-7x101-s1-2", "far-7x9-s-1-2", "far-7x9-s1-2x", "far-7x9-s1-2-mirrored",
          "far-7x9-s1-18446744073709551616"}) {
        EXPECT_FALSE(parse_recipe(id)) << id;
    }
}

TEST(Mix, NeverChanges) {
    Digest digest;
    for (const Mix& mix : {Mix{}, Mix{find_family("far"), {}, 1}, Mix{nullptr, Size{5, 8}, 2}}) {
        for (std::uint64_t position = 0; position < 30'000; position += 7) {
            digest.add(to_string(mixed_recipe(mix, position)));
        }
    }
    EXPECT_EQ(digest.value, 0x6d0feefa7eb6d8e5);
}

TEST(Mix, KeepsWhatTheUserFixed) {
    const Mix fixed{find_family("deep"), Size{5, 8}, 3};
    EXPECT_EQ(to_string(mixed_recipe(fixed, 11)), "deep-5x8-s3-11");
    for (std::uint64_t position = 0; position < 3'000; ++position) {
        ASSERT_EQ(mixed_recipe({fixed.family, {}, 3}, position).family, fixed.family);
        ASSERT_EQ(mixed_recipe({nullptr, fixed.size, 3}, position).size, fixed.size);
    }
}

TEST(Mix, StartsSmallAndSoonHasEveryFamilyAndSide) {
    std::set<const Family*> seen;
    std::set<int> sides;
    for (std::uint64_t position = 0; position < 30'000; ++position) {
        const Recipe recipe = mixed_recipe({}, position);
        ASSERT_LE(recipe.size.cells(), position < 32 ? 36 : 10'000);
        seen.insert(recipe.family);
        sides.insert({recipe.size.rows, recipe.size.columns});
    }
    // The released mix cannot take a later family in.
    for (const Family& family : families()) {
        EXPECT_EQ(seen.contains(&family), family.name != "long-queues") << family.name;
    }
    EXPECT_EQ(sides.size(), max_side - min_side + 1);
}

TEST(Mix, EnumeratesThreeSizesWithEachBoardOnce) {
    std::map<std::string, std::uint64_t> next_index;
    for (std::uint64_t position = 0; position < 2'200'000; ++position) {
        const Recipe recipe = mixed_recipe({}, position);
        if (recipe.family->name != exhaustive_family) continue;
        ASSERT_EQ(recipe.index, next_index[to_string(recipe.size)]++);
    }
    EXPECT_EQ(next_index, (decltype(next_index){{"3x3", 9216}, {"3x4", 135168}, {"4x3", 135168}}));
}

TEST(Mix, SoonHasABoardOfExponentiallyManyRoutesUnderAnySeed) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        bool found = false;
        for (std::uint64_t position = 0; position < 10'000 && !found; ++position) {
            const Recipe recipe = mixed_recipe({.seed = seed}, position);
            found = recipe.family->name == "many-routes" &&
                    most_routes(find_stops(draft_of(recipe.board()))) > 1'000'000'000;
        }
        EXPECT_TRUE(found) << seed;
    }
}

TEST(Mix, EndsOnlyWhenExhaustive) {
    const Family* const exhaustive = find_family(exhaustive_family);
    EXPECT_EQ(mix_length({}), std::nullopt);
    EXPECT_EQ(mix_length({find_family("far"), Size{3, 3}}), std::nullopt);
    EXPECT_EQ(mix_length({exhaustive, Size{3, 3}}), 9'216);
    const std::uint64_t length = mix_length({exhaustive}).value();
    EXPECT_EQ(to_string(mixed_recipe({exhaustive}, 9'216)), "exhaustive-3x4-s0-0");
    EXPECT_EQ(to_string(mixed_recipe({exhaustive}, length - 1)), "exhaustive-4x4-s0-3932159");
}

}  // namespace
}  // namespace ricochet
