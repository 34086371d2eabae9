#include "generator/values/builder/graph.h"

#include "generator/values/builder/whole_array.h"

namespace ricochet::inputs {
namespace {

std::uint64_t undirected_hash(const Edge& edge) {
    const std::array ends{std::min(edge.first, edge.second), std::max(edge.first, edge.second)};
    return hash_of(ends);
}

/// Joins all parts of the graph, with the broken edges first and then with those that close cycles.
bool connect(std::vector<Edge>& edges, const Interval& labels, std::vector<std::size_t>& broken,
             HashSet& seen) {
    if (labels.high - labels.low > std::ssize(edges)) return false;
    const auto first = static_cast<std::int64_t>(labels.low);
    const auto count = static_cast<std::int64_t>(labels.high - labels.low + 1);
    DisjointSets parts(count);
    std::vector<std::size_t> spare;
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (!std::binary_search(broken.begin(), broken.end(), at) &&
            !parts.unite(edges[at].first - first, edges[at].second - first))
            spare.push_back(at);
    }
    for (std::int64_t vertex = 1; vertex < count; ++vertex) {
        if (!parts.unite(vertex - 1, vertex)) continue;
        std::vector<std::size_t>& unused = broken.empty() ? spare : broken;
        if (unused.empty()) return false;
        edges[unused.back()] = {first + vertex - 1, first + vertex};
        seen.insert(undirected_hash(edges[unused.back()]));
        unused.pop_back();
    }
    return true;
}

/// Replaces the broken edges with pairs that have no edge yet.
bool fill(std::vector<Edge>& edges, const Interval& labels, std::vector<std::size_t>& broken,
          HashSet& seen, bool simple) {
    for (Wide high = labels.low + 1; high <= labels.high && !broken.empty(); ++high) {
        for (Wide low = labels.low; low < high && !broken.empty(); ++low) {
            const Edge edge(low, high);
            if (!seen.insert(undirected_hash(edge))) continue;
            edges[broken.back()] = edge;
            broken.pop_back();
        }
    }
    for (const std::size_t at : broken) edges[at] = Edge(labels.low, labels.high);
    return broken.empty() || (!simple && !labels.single());
}

/// Turns edges around until no cycle is left, and none if there is no cycle.
void break_cycles(std::vector<Edge>& edges) {
    std::vector<std::int64_t> labels;
    labels.reserve(2 * edges.size());
    for (const auto& [from, to] : edges) labels.insert(labels.end(), {from, to});
    std::sort(labels.begin(), labels.end());
    labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
    const auto vertex = [&](std::int64_t label) -> std::size_t {
        return std::lower_bound(labels.begin(), labels.end(), label) - labels.begin();
    };
    std::vector<Edge> sorted = edges;
    std::sort(sorted.begin(), sorted.end());
    std::vector<int> incoming(labels.size());
    for (const Edge& edge : edges) ++incoming[vertex(edge.second)];
    // Kahn's algorithm, which takes the lowest vertex left whenever all have an incoming edge.
    std::vector<std::size_t> ready;
    for (std::size_t at = 0; at < labels.size(); ++at) {
        if (incoming[at] == 0) ready.push_back(at);
    }
    std::vector<std::size_t> ranks(labels.size());
    std::size_t lowest = 0;
    for (std::size_t rank = 1; rank <= labels.size(); ++rank) {
        while (ranks[lowest] != 0) ++lowest;
        if (ready.empty()) ready.push_back(lowest);
        const std::size_t next = ready.back();
        ready.pop_back();
        ranks[next] = rank;
        auto edge = std::lower_bound(sorted.begin(), sorted.end(), Edge{labels[next], INT64_MIN});
        for (; edge != sorted.end() && edge->first == labels[next]; ++edge) {
            const std::size_t to = vertex(edge->second);
            if (--incoming[to] == 0 && ranks[to] == 0) ready.push_back(to);
        }
    }
    for (auto& [from, to] : edges) {
        if (ranks[vertex(from)] > ranks[vertex(to)]) std::swap(from, to);
    }
}

}  // namespace

Interval vertex_labels(Draft& draft, const Slot& edges) {
    const Domain& first = draft.domain(key_slot(draft.plan, edges, {{0}}));
    const Domain& second = draft.domain(key_slot(draft.plan, edges, {{1}}));
    return {std::min(first.low(), second.low()), std::max(first.high(), second.high())};
}

bool mend_graph(Draft& draft, const Site& site) {
    const GraphRules& rules = site.slot->structure.graph;
    FlatValue& value = draft.values[site.parameter()];
    const Part rows = value.last(site.level());
    if (rows.size() == 0 || !(rules.connected || rules.simple || rules.acyclic)) return true;
    std::vector<Edge> edges(rows.size());
    std::vector<std::size_t> broken;
    HashSet seen;
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (rows[at].size() < 2) return false;
        edges[at] = {rows[at][0].number(), rows[at][1].number()};
        const bool again = !seen.insert(undirected_hash(edges[at]));
        if ((rules.no_loops && edges[at].first == edges[at].second) || (rules.simple && again))
            broken.push_back(at);
    }
    const Interval labels = vertex_labels(draft, *site.slot);
    if (rules.connected && !connect(edges, labels, broken, seen)) return false;
    if (!fill(edges, labels, broken, seen, rules.simple)) return false;
    if (rules.acyclic && rules.direction == 0) break_cycles(edges);
    for (std::size_t at = 0; at < edges.size(); ++at) {
        auto [from, to] = edges[at];
        if (rules.direction != 0 && (from < to) != (rules.direction > 0)) std::swap(from, to);
        value.leaves[rows[at][0].index] = from;
        value.leaves[rows[at][1].index] = to;
    }
    return true;
}

}  // namespace ricochet::inputs
