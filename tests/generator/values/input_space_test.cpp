#include "generator/values/input_space.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "base/errors.h"
#include "base/interrupt.h"
#include "generator/values/bound_coverage.h"
#include "generator/values/sampler.h"
#include "tests/generator/values/spaces.h"

namespace ricochet {
namespace {

TestSpace usual_array_space() {
    return {"int[] a, int k", "1 <= k <= len(a) <= 2000; -10^9 <= a[i] <= 10^9"};
}

TEST(InputSuite, HasThousandsOfDifferentSmallInputsAndStartsWithTheSmallest) {
    const TestSpace space = usual_array_space();
    const std::vector<Input> suite = inputs_of(space.inputs.small_suite());
    std::set<std::string> ids;
    std::set<std::string> texts;
    for (const Input& input : suite) {
        ids.insert(input.id);
        texts.insert(write_arguments(input.arguments));
    }
    EXPECT_GE(suite.size(), 3000);
    EXPECT_EQ(ids.size(), suite.size());
    EXPECT_EQ(texts.size(), suite.size());
    EXPECT_EQ(suite[0].arguments, space.read("[-1], 1"));
    EXPECT_EQ(suite[0].enumerated_size, "2 items");
    EXPECT_EQ(suite[0].enumerated, 3);
    for (std::size_t at = 0; at < suite.size(); at += 97)
        EXPECT_EQ(space.inputs.find(suite[at].id).value().arguments, suite[at].arguments);
}

TEST(InputSuite, ReachesEachBoundWithFewLargeInputs) {
    const TestSpace space = usual_array_space();
    BoundCoverage coverage(space.constraints);
    for (const Input& input : inputs_of(space.inputs.small_suite()))
        coverage.record(input.arguments);
    EXPECT_THAT(
        coverage.unreached(),
        testing::Contains(testing::HasSubstr("len(a) never reaches its upper bound, 2000")));
    const std::vector<Input> large = inputs_of(space.inputs.large_suite());
    for (const Input& input : large) coverage.record(input.arguments);
    EXPECT_THAT(coverage.unreached(), testing::IsEmpty());
    std::uint64_t items = 0;
    for (const Input& input : large) items += count_items(input.arguments);
    EXPECT_LE(items, 20 * 2000);
    EXPECT_GE(std::ranges::count(large, true, &Input::largest), 11);
}

TEST(InputSuite, HasFewerLargestInputsWhenTheyHoldAMillionItems) {
    const TestSpace space("int[] a", "len(a) <= 10^6; 0 <= a[i] <= 9");
    EXPECT_EQ(std::ranges::count(inputs_of(space.inputs.large_suite()), true, &Input::largest), 3);
}

TEST(InputSuite, SeldomComesNearABoundThatSuggestsExponentialTime) {
    const TestSpace space("int[] a", "2 <= len(a) <= 20; 1 <= a[i] <= 50");
    std::uint64_t subsets = 0;
    for (const Input& input : inputs_of(space.inputs.small_suite()))
        subsets += 1U << input.arguments[0].size();
    EXPECT_LT(subsets, 8U << 20);
}

TEST(InputIds, ThatNameNothingFindNothing) {
    const TestSpace space = usual_array_space();
    for (const char* const id : {"", "---", "uniform", "uniform-10--0", "nothing-10-s0-0",
                                 "uniform-010-s0-0", "uniform-10-s0-x", "exhaustive-99999"})
        EXPECT_FALSE(space.inputs.find(id)) << id;
    EXPECT_LE(space.inputs.find("uniform-18446744073709551615-s0-0").value().arguments[0].size(),
              2000);
}

TEST(InputStream, RefusesAnUnknownShapeAndListsTheKnownOnes) {
    EXPECT_THAT([] { usual_array_space().inputs.stream("stars", std::nullopt, 1); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("outlier, ascending")));
}

TEST(InputSpace, WithoutBoundsMakesShortLowerCaseStringsAndWarns) {
    const TestSpace space("String s", "");
    EXPECT_THAT(space.inputs.warnings(),
                testing::Contains("len(s) has no upper bound, so it is at most 300"));
    for (const Input& input : inputs_of(space.inputs.large_suite()))
        EXPECT_THAT(input.arguments[0].text(), testing::MatchesRegex("[a-z]{0,300}"));
}

TEST(InputSpace, NamesEachBoundThatItAssumesAsALineThatItsInputsMeet) {
    struct Row {
        std::string parameters;
        std::string constraints;
        std::vector<std::string> assumed;
    };
    for (const auto& [parameters, constraints, assumed] : std::vector<Row>{
             {"int[] a, int k", "", {"len(a) <= 300"}},
             {"int[] a", "len(a) <= 5000", {}},
             {"int[] a, long[] b", "", {"len(a) <= 240", "len(b) <= 240"}},
             {"int[] a", "0 <= a[i] <= 10^7", {"len(a) <= 214"}},
             {"int[][] e", "len(e[i]) == 2", {"len(e) <= 300"}},
             {"int[][] g", "len(g[i]) == len(g)", {"len(g) <= 100", "len(g[i]) <= 100"}},
             {"String[] w, int i",
              "",
              {"len(w) <= 300", "len(w[j]) <= 100", R"(w[j] matches "[a-z]*")"}},
             {"double x", "x >= 0.5", {"0.5 <= x <= 1000000000"}},
         }) {
        const TestSpace space(parameters, constraints);
        EXPECT_EQ(space.inputs.assumed_bounds(), assumed);
        const TestSpace bounded(parameters, fmt::format("{}", fmt::join(assumed, "\n")));
        for (const Input& input : inputs_of(space.inputs.largest(1), 3))
            EXPECT_TRUE(bounded.allows(input.arguments)) << parameters << ": " << input.id;
    }
}

TEST(InputSpace, WithoutABoundOnALengthMakesArraysThatPassTheUsualThresholds) {
    const TestSpace space("int[] a", "");
    EXPECT_GT(inputs_of(space.inputs.large_suite()).back().arguments[0].size(), 256);
}

TEST(InputRepair, IsGivenUpWhenAnEditedNumberWouldNeedAFarLargerInput) {
    const TestSpace space("String s, int k", "1 <= k < len(s) <= 10^6");
    const inputs::Sampler sampler(space.constraints);
    inputs::EditedInput edited{
        inputs::flatten(space.read("'abc' 500"), space.constraints->signature()), 1};
    EXPECT_TRUE(sampler.repair(edited, {inputs::find_shape("random")}));
    edited.most_items = 100;
    EXPECT_FALSE(sampler.repair(edited, {inputs::find_shape("random")}));
}

TEST(InputSpaceDeathTest, StopsMakingShrinkingAndCheckingInputsAfterAnInterrupt) {
    const auto count_stops = [] {
        const TestSpace space("int[] a", "len(a) <= 5000; a[i] + a[j] >= 0");
        const Arguments zeros{Value::Integers(5000)};
        catch_interrupts();
        std::raise(SIGINT);
        int stops = 0;
        for (const auto& work : std::vector<std::function<void()>>{
                 [&] { space.inputs.small_suite(); }, [&] { space.inputs.large_suite().at(0); },
                 [&] { space.inputs.smaller(zeros).at(0); }, [&] { space.allows(zeros); }}) {
            try {
                work();
            } catch (const Interrupted&) {
                ++stops;
            }
        }
        return stops;
    };
    EXPECT_EXIT(std::_Exit(count_stops()), testing::ExitedWithCode(4), "");
}

TEST(InputSpace, ThatIsEmptyNamesTheLineThatRejectsMost) {
    const auto expect_blamed = [](const std::string& parameters, const std::string& text,
                                  const std::string& line) {
        const TestSpace space(parameters, text);
        EXPECT_THAT([&] { space.inputs.require_satisfiable(); },
                    testing::ThrowsMessage<InputError>(testing::StartsWith(line)))
            << text;
    };
    expect_blamed("int n", "1 <= n <= 5\nn > 7", "c:2: no input was found");
    expect_blamed("int x, int y", "1 <= x, y <= 10^9\nx < y\ny < x", "c:3:");
    expect_blamed("int[] a", "10 <= len(a) <= 10^6\n1 <= a[i] <= 5\ndistinct(a)", "c:3:");
    expect_blamed("int[] a", "1 <= len(a) <= 10^6\n0 <= a[i] <= 9\nsum(a) * sum(a) == 2", "c:3:");
    expect_blamed("String[] w", "5 <= len(w) <= 10^5\nw[i] matches \"[ab]\"\ndistinct(w)", "c:3:");
    expect_blamed("int[] a", "len(a) >= 10^8", "c: the smallest input has more than");
}

}  // namespace
}  // namespace ricochet
