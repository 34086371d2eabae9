// A large input is what the name of its family says.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "tests/generator/values/spaces.h"

namespace ricochet {
namespace {

using testing::Contains;
using testing::Pair;

/// The measures of a list of edges, whose directions are ignored.
struct GraphMeasures {
    explicit GraphMeasures(const Value& rows) : edges(rows.size()) {
        for (const Value& row : rows.items()) {
            neighbours[row.integers()[0]].push_back(row.integers()[1]);
            neighbours[row.integers()[1]].push_back(row.integers()[0]);
        }
        for (const auto& [vertex, others] : neighbours) degree = std::max(degree, others.size());
    }

    std::map<std::int64_t, std::size_t> distances_from(std::int64_t start) const {
        std::map<std::int64_t, std::size_t> distances{{start, 0}};
        std::vector queue{start};
        for (std::size_t at = 0; at < queue.size(); ++at) {
            for (const std::int64_t next : neighbours.at(queue[at])) {
                if (distances.emplace(next, distances[queue[at]] + 1).second) queue.push_back(next);
            }
        }
        return distances;
    }

    bool is_tree() const {
        return neighbours.size() == edges + 1 &&
               distances_from(neighbours.begin()->first).size() == neighbours.size();
    }

    std::size_t edges;
    std::size_t degree = 0;
    std::map<std::int64_t, std::vector<std::int64_t>> neighbours;
};

bool has_shape(const GraphMeasures& graph, std::string_view shape) {
    const std::size_t vertices = graph.neighbours.size();
    if (shape == "chain") return graph.is_tree() && graph.degree == 2;
    if (shape == "star") return graph.is_tree() && graph.degree == graph.edges;
    if (shape == "caterpillar" || shape == "binary-tree")
        return graph.is_tree() && graph.degree == 3;
    if (shape == "tree") return graph.is_tree();
    if (shape == "sparse") return graph.edges <= 2 * vertices;
    return graph.edges >= vertices * vertices / 4;
}

Arguments largest_of(const TestSpace& space, const std::string& shape, int index = 0) {
    return space.inputs.find(shape + "-largest-s0-" + std::to_string(index)).value().arguments;
}

TEST(LargeGraphs, HaveTheirShapeAtEverySizeUnderEachWayToStateThem) {
    const std::string pairs = "len(e[i]) == 2; 1 <= len(e) <= 6000; ";
    const std::string counted = pairs + "2 <= n <= 2000; 1 <= e[i][j] <= n; ";
    for (const std::string& text : {
             counted,
             counted + "simple(e)",
             counted + "simple(e); connected(e, 1, n)",
             counted + "acyclic(e); distinct(e)",
             counted + "e[i][0] < e[i][1]; distinct(e)",
             counted + "e[i][0] != e[i][1]",
             pairs + "n == 0; 0 <= e[i][j] <= 10^6; simple(e)",
             std::string(
                 "2 <= n <= 2000; len(e) <= 6000; len(e[i]) == 3; 0 <= e[i][0], e[i][1] < n; "
                 "1 <= e[i][2] <= 10^4; simple(e)"),
         }) {
        const TestSpace space("int[][] e, int n", text);
        for (const std::string shape :
             {"chain", "star", "caterpillar", "binary-tree", "tree", "sparse", "dense"}) {
            for (const std::uint64_t size : {60, 700, 3000}) {
                for (const Input& input : inputs_of(space.inputs.stream(shape, size, 1), 2)) {
                    const GraphMeasures graph(input.arguments[0]);
                    EXPECT_TRUE(has_shape(graph, shape)) << input.id << " under " << text;
                    EXPECT_GE(graph.edges, size / 4) << input.id << " under " << text;
                }
            }
            const GraphMeasures graph(largest_of(space, shape)[0]);
            EXPECT_TRUE(has_shape(graph, shape)) << "the largest " << shape << " under " << text;
            EXPECT_GE(graph.edges, 1999) << "the largest " << shape << " under " << text;
        }
    }
}

TEST(LargeArrays, HaveTheirShapeAtEverySize) {
    using Items = std::span<const std::int64_t>;
    const auto share = [](Items a, auto holds) {
        std::size_t count = 0;
        for (std::size_t at = 1; at < a.size(); ++at) count += holds(a[at - 1], a[at]) ? 1 : 0;
        return static_cast<double>(count) / static_cast<double>(a.size() - 1);
    };
    const auto kinds = [](Items a) { return std::set(a.begin(), a.end()).size(); };
    // One item in a hundred or so may ignore an arrangement.
    const std::map<std::string, std::function<bool(Items)>> properties{
        {"maximum", [](Items a) { return std::ranges::min(a) == 1'000'000; }},
        {"minimum", [](Items a) { return std::ranges::max(a) == 1; }},
        {"uniform", [&](Items a) { return kinds(a) > a.size() * 9 / 10; }},
        {"ascending", [&](Items a) { return share(a, std::less{}) > 0.95; }},
        {"descending", [&](Items a) { return share(a, std::greater{}) > 0.95; }},
        {"constant", [&](Items a) { return share(a, std::equal_to{}) > 0.95; }},
        {"outlier", [&](Items a) { return kinds(a) == 2 && share(a, std::equal_to{}) > 0.99; }},
        {"few-values", [&](Items a) { return kinds(a) < a.size() / 10; }},
        {"permutation",
         [&](Items a) { return kinds(a) == a.size() && std::ranges::max(a) == std::ssize(a); }},
        {"consecutive",
         [&](Items a) {
             return share(a, [](auto x, auto y) { return std::abs(x - y) == 1; }) == 1;
         }},
    };
    const TestSpace space("int[] a, int k", "1 <= k <= len(a) <= 8000; 1 <= a[i] <= 10^6");
    for (const auto& [shape, holds] : properties) {
        for (const std::uint64_t size : {500, 3000}) {
            for (const Input& input : inputs_of(space.inputs.stream(shape, size, 1), 6)) {
                EXPECT_TRUE(holds(input.arguments[0].integers())) << input.id;
                EXPECT_NEAR(input.arguments[0].size(), size, 2) << input.id;
            }
        }
        const Arguments full = largest_of(space, shape);
        EXPECT_TRUE(holds(full[0].integers())) << shape;
        EXPECT_EQ(full[0].size(), 8000) << shape;
    }
}

TEST(LargeSuite, HasEachLengthAtItsLimitAloneAndTogether) {
    const TestSpace space("int[] a, int[] b", "1 <= len(a), len(b) <= 5000; 0 <= a[i], b[i] <= 9");
    std::vector<std::pair<std::size_t, std::size_t>> lengths;
    for (const Input& input : inputs_of(space.inputs.large_suite()))
        lengths.emplace_back(input.arguments[0].size(), input.arguments[1].size());
    EXPECT_THAT(lengths, Contains(Pair(5000, 5000)));
    EXPECT_THAT(lengths, Contains(Pair(5000, testing::Lt(200))));
    EXPECT_THAT(lengths, Contains(Pair(testing::Lt(200), 5000)));
}

TEST(LargeSuite, HasAGridWithEachSideAloneAtItsLimitAndOneLongString) {
    const TestSpace grids(
        "int[][] g", "1 <= len(g), len(g[0]) <= 200; len(g[i]) == len(g[0]); 0 <= g[i][j] <= 1");
    std::vector<std::pair<std::size_t, std::size_t>> sides;
    for (const Input& input : inputs_of(grids.inputs.large_suite()))
        sides.emplace_back(input.arguments[0].size(), input.arguments[0].item(0).size());
    EXPECT_THAT(sides, Contains(Pair(200, testing::Lt(5))));
    EXPECT_THAT(sides, Contains(Pair(testing::Lt(5), 200)));

    const TestSpace words("String[] w", "1 <= len(w) <= 300; 1 <= len(w[i]) <= 2000");
    EXPECT_THAT(largest_of(words, "one-long", 1)[0].texts(), Contains(testing::SizeIs(2000)));
}

TEST(Placement, PutsVerticesAtTheEndsOfAChainWhoseWeightsAreTheHighest) {
    const TestSpace space("int n, int[][] e, int[] sources, int from, int to", R"(
        2 <= n <= 3000; 1 <= len(e) <= 9000; len(e[i]) == 3; simple(e)
        1 <= e[i][0], e[i][1] <= n; 1 <= e[i][2] <= 10^4
        1 <= len(sources) <= 5; 1 <= sources[i], from, to <= n; from != to)");
    const Arguments chain = largest_of(space, "chain");
    const auto distances = GraphMeasures(chain[1]).distances_from(chain[3].integer());
    EXPECT_EQ(distances.at(chain[4].integer()), 2999);
    EXPECT_EQ(distances.at(chain[2].integers()[0]), 2999);
    for (const Value& edge : chain[1].items()) ASSERT_EQ(edge.integers()[2], 10'000);
}

TEST(Placement, MakesAWindowHalfAsWideAsWhatBoundsItAndARangeAsWide) {
    const std::string array = "1 <= len(a) <= 2000; 0 <= a[i] <= 9; ";
    EXPECT_EQ(largest_of({"int[] a, int k", array + "1 <= k <= len(a)"}, "uniform")[1],
              Value(1000));
    const Arguments range =
        largest_of({"int[] a, int l, int r", array + "0 <= l <= r < len(a)"}, "uniform");
    EXPECT_EQ(range[1], Value(0));
    EXPECT_EQ(range[2], Value(1999));
}

TEST(Placement, TreatsStringsThatAreComparedAsNumbersInAnyOrder) {
    for (const char* const parameters : {"String all, String part", "String part, String all"}) {
        const TestSpace space(parameters + std::string(", String[] logs"), R"(
            all matches "\d\d:[0-5]\d"; part matches "\d\d:[0-5]\d"; "00:01" <= part <= all
            1 <= len(logs) <= 500; logs[i] matches "\d\d:[0-5]\d"; logs[i] <= all)");
        const Arguments input = largest_of(space, "uniform");
        EXPECT_THAT((std::array{input[0].text(), input[1].text()}),
                    testing::UnorderedElementsAre("99:59", "44:24"));
        const std::vector<std::string> logs = input[2].texts();
        EXPECT_GT(std::set(logs.begin(), logs.end()).size(), 450);
    }
}

}  // namespace
}  // namespace ricochet
