// Each trap springs on the fault that it is made for.

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_set>

#include "generator/values/adversarial.h"
#include "tests/generator/values/spaces.h"

namespace ricochet {
namespace {

using inputs::Wide;
using Items = std::vector<std::int64_t>;

Items items_of(const Input& input) {
    const std::span items = input.arguments[0].integers();
    return {items.begin(), items.end()};
}

std::vector<Input> in_family(const Inputs& suite, std::string_view family) {
    std::vector<Input> found = inputs_of(suite);
    std::erase_if(found, [&](const Input& input) { return input.shape != family; });
    return found;
}

/// The items that it looks at. `pivot` gives an index from the first and the last.
std::size_t quicksort_steps(Items a, const std::function<int(const Items&, int, int)>& pivot) {
    std::size_t steps = 0;
    for (std::vector<std::pair<int, int>> parts{{0, a.size() - 1}}; !parts.empty();) {
        const auto [first, last] = parts.back();
        parts.pop_back();
        if (first >= last) continue;
        steps += last - first + 1;
        const std::int64_t chosen = a[pivot(a, first, last)];
        int left = first;
        int right = last;
        while (left <= right) {
            while (a[left] < chosen) ++left;
            while (a[right] > chosen) --right;
            if (left <= right) std::swap(a[left++], a[right--]);
        }
        parts.emplace_back(first, right);
        parts.emplace_back(left, last);
    }
    return steps;
}

std::uint64_t wrapping_hash(const std::string& text) {
    std::uint64_t hash = 0;
    for (const char letter : text) hash = hash * 131 + letter;
    return hash;
}

TEST(Traps, SumsAndProductsInTheSmallSuiteHitEachLimitThatTheyCanReach) {
    const TestSpace space("long[] a", "2 <= len(a) <= 100; 0 <= a[i] <= 5 * 10^18");
    std::set<Wide> sums;
    std::set<Wide> products;
    for (const Input& input : in_family(space.inputs.small_suite(), "overflow")) {
        const Items a = items_of(input);
        sums.insert({Wide{a[0]} + a[1], std::accumulate(a.begin(), a.end(), Wide{0})});
        products.insert(Wide{a[0]} * a[1]);
    }
    for (const int bits : {31, 32, 53, 63}) {
        const Wide limit = Wide{1} << bits;
        EXPECT_TRUE(sums.contains(limit)) << bits;
        EXPECT_LE(*products.lower_bound(limit) - limit, limit >> 12) << bits;
    }
}

TEST(Traps, ReversedDigitsFallOnBothSidesOfTheLargestInt) {
    const TestSpace space("int x", "-2^31 <= x < 2^31");
    std::set<std::int64_t> numbers;
    for (const Input& input : inputs_of(space.inputs.small_suite()))
        numbers.insert(std::abs(input.arguments[0].integer()));
    EXPECT_THAT(numbers, testing::IsSupersetOf({1'463'847'412, 1'563'847'412}));
}

TEST(Traps, HoldMultiplesOfTheCommonModuliThatFit) {
    const TestSpace space("long[] a", "1 <= len(a) <= 100; 1 <= a[i] <= 10^12");
    std::set<std::int64_t> divisors;
    for (const Input& input : in_family(space.inputs.small_suite(), "moduli")) {
        for (const std::int64_t modulus : {10'007, 998'244'353, 1'000'000'007}) {
            if (std::ranges::any_of(items_of(input),
                                    [&](auto item) { return item % modulus == 0; }))
                divisors.insert(modulus);
        }
    }
    EXPECT_THAT(divisors, testing::SizeIs(3));
}

TEST(Traps, DifferentStringsHaveOneHashThatWrapsAround) {
    const TestSpace two("String s, String t", R"(s matches "[a-z]+"; 1 <= len(s), len(t) <= 10^4)");
    const TestSpace many("String[] w", "1 <= len(w) <= 5; 1 <= len(w[i]) <= 5000");
    const Arguments pair = in_family(two.inputs.large_suite(), "thue-morse").at(0).arguments;
    for (const std::vector<std::string>& texts :
         {{pair[0].text(), pair[1].text()},
          in_family(many.inputs.large_suite(), "thue-morse").at(0).arguments[0].texts()}) {
        EXPECT_NE(texts.at(0), texts.at(1));
        EXPECT_EQ(wrapping_hash(texts[0]), wrapping_hash(texts[1]));
    }
}

TEST(Traps, MakeAQuicksortQuadraticWithTheMiddleItemOrTheMedianOfThree) {
    const TestSpace space("int[] a", "1 <= len(a) <= 4000; 1 <= a[i] <= 10^9");
    const auto middle = [](const Items&, int first, int last) { return (first + last) / 2; };
    const auto median = [](const Items& a, int first, int last) {
        std::array three{first, (first + last + 1) / 2, last};
        std::ranges::sort(three, {}, [&](int at) { return a[at]; });
        return three[1];
    };
    const std::vector<Input> traps = in_family(space.inputs.large_suite(), "anti-quicksort");
    ASSERT_EQ(traps.size(), 2);
    EXPECT_GT(quicksort_steps(items_of(traps[0]), median), 2000 * 2000 / 10);
    EXPECT_GT(quicksort_steps(items_of(traps[1]), middle), 4000 * 4000 / 10);
}

TEST(Traps, FillOneBucketOfTheStandardHashTable) {
    const TestSpace space("int[] a", "1 <= len(a) <= 4000; -10^9 <= a[i] <= 10^9");
    const Items items = items_of(in_family(space.inputs.large_suite(), "anti-hash").at(0));
    std::unordered_set<std::int64_t> table;
    for (const std::int64_t item : items) table.insert(item);
    EXPECT_EQ(table.bucket_size(table.bucket(items[0])), 4000);
}

TEST(Traps, OnlyThoseAgainstAnAlgorithmsWorstCaseAreAdversarial) {
    const TestSpace space("int[] a, int[] b", "len(a), len(b) <= 10^5");
    std::vector<std::string_view> adversarial;
    for (const InputShape& shape : space.inputs.shapes()) {
        if (is_adversarial(shape.name)) adversarial.push_back(shape.name);
    }
    EXPECT_THAT(adversarial, testing::ElementsAre("anti-quicksort", "anti-hash"));
}

}  // namespace
}  // namespace ricochet
