#include "generator/values/shapes/distribution.h"
#include "generator/values/shapes/layouts.h"

namespace ricochet::inputs {
namespace {

constexpr std::size_t large_graph = 100;

int parent_of(int vertex, GraphPattern pattern, int reach, Random& random) {
    switch (pattern) {
        case GraphPattern::chain:
            return vertex - 1;
        case GraphPattern::star:
            return 0;
        case GraphPattern::caterpillar:
            return (vertex - 1) / 2 * 2;
        case GraphPattern::binary:
            return (vertex - 1) / 2;
        default:
            return vertex - 1 - random.below(std::min(vertex, reach));
    }
}

/// Varies the labels, the order and the directions, on which no solution may rely.
void vary_listing(std::vector<Edge>& edges, int vertices, const EdgeListing& listing,
                  Random& random) {
    const auto& [labels, direction, is_distinct, spans_labels] = listing;
    std::vector<std::int64_t> names(vertices);
    std::iota(names.begin(), names.end(), static_cast<std::int64_t>(labels.low));
    const int naming = random.below(4);
    if (naming == 1) std::reverse(names.begin(), names.end());
    if (naming >= 2) shuffle(names, random);
    if (spans_labels) {
        std::iter_swap(names.begin(), std::ranges::min_element(names));
        std::iter_swap(names.end() - 1, std::ranges::max_element(names));
        names.back() = static_cast<std::int64_t>(labels.high);
    }
    if (!random.one_in(3)) shuffle(edges, random);
    // A large graph mostly keeps its directions, as it is there for its long directed paths.
    const bool turned = random.one_in(edges.size() <= large_graph ? 2 : 4) && !spans_labels;
    for (auto& [from, to] : edges) {
        from = names[from];
        to = names[to];
        if (direction != 0 ? (from < to) != (direction > 0) : turned && random.one_in(2))
            std::swap(from, to);
    }
}

}  // namespace

std::vector<Edge> draw_edges(GraphPattern pattern, const EdgeListing& listing, std::size_t count,
                             Random& random) {
    Wide used = count + 1;
    if (pattern == GraphPattern::dense) used = square_root(2 * Wide{count}) + 2;
    if (pattern == GraphPattern::sparse) used = std::max(used * 3 / 4, square_root(2 * used) + 2);
    const Wide allowed = listing.labels.high - listing.labels.low + 1;
    const auto vertices = static_cast<int>(std::min(used, allowed));
    const int reach = random.one_in(3) ? 3 : vertices;
    // Without a spanning tree, a graph falls into parts, unless a repair joins them.
    const bool spans = pattern < GraphPattern::sparse || random.one_in(2);
    std::vector<Edge> edges;
    edges.reserve(count);
    for (int vertex = 1; spans && vertex < vertices && edges.size() < count; ++vertex)
        edges.emplace_back(parent_of(vertex, pattern, reach, random), vertex);
    // A repair of so many repeated edges would fail, or change the shape.
    const Wide pairs = Wide{vertices} * (vertices - 1) / 2;
    const bool avoids_repeats = listing.is_distinct && count > large_graph && count <= pairs;
    HashSet joined;
    for (const auto& [low, high] : std::span(edges).first(avoids_repeats ? edges.size() : 0))
        joined.insert(mixed(low, high));
    const bool local =
        (pattern == GraphPattern::chain || reach < vertices) && count < 2U * vertices;
    while (edges.size() < count) {
        const int high = vertices > 1 ? random.between(1, vertices - 1) : 0;
        int low = std::max(high - 1 - random.below(local ? std::min(high, 3) : high), 0);
        if (avoids_repeats && !joined.insert(mixed(low, high)).second) continue;
        if (!avoids_repeats && listing.direction == 0 && random.one_in(16)) low = high;
        edges.emplace_back(low, high);
    }
    vary_listing(edges, vertices, listing, random);
    return edges;
}

}  // namespace ricochet::inputs
