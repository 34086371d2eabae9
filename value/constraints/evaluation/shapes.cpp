#include "value/constraints/evaluation/shapes.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "value/constraints/evaluation/tally.h"

namespace ricochet {
namespace {

/// Edges between nodes that are numbered from 0.
struct NumberedGraph {
    std::size_t nodes = 0;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
};

std::optional<NumberedGraph> numbered(const Operand& edges) {
    OperandTally numbers;
    NumberedGraph graph;
    graph.edges.reserve(edges.size());
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const Operand edge = edges[index];
        if (edge.size() < 2) return {};
        const std::uint32_t from = numbers.add(edge[0]);
        graph.edges.emplace_back(from, numbers.add(edge[1]));
    }
    graph.nodes = numbers.size();
    return graph;
}

/// How many nodes there are from `first` to `last`, or 0 if so few edges cannot connect them.
std::size_t connectable_nodes(const Operand& edges, WideInteger first, WideInteger last) {
    WideInteger span = 0;
    if (last < first || __builtin_sub_overflow(last, first, &span)) return 0;
    return span <= static_cast<WideInteger>(edges.size()) ? static_cast<std::size_t>(span) + 1 : 0;
}

}  // namespace

bool is_distinct(const Operand& sequence) {
    if (sequence.is_array() && sequence.size() <= OperandTally::worthwhile_size) {
        for (std::size_t later = 1; later < sequence.size(); ++later) {
            const Operand item = sequence[later];
            for (std::size_t earlier = 0; earlier < later; ++earlier) {
                if (std::is_eq(compare(sequence[earlier], item))) return false;
            }
        }
        return true;
    }
    OperandTally tally;
    ItemCursor cursor(sequence);
    for (Operand item = cursor.next(); item.is_defined(); item = cursor.next()) {
        const std::size_t known = tally.size();
        if (tally.add(item) < known) return false;
    }
    return true;
}

bool is_sorted(const Operand& sequence) {
    ItemCursor cursor(sequence);
    Operand previous = cursor.next();
    for (Operand item = cursor.next(); item.is_defined(); item = cursor.next()) {
        if (!std::is_lteq(compare(std::exchange(previous, item), item))) return false;
    }
    return true;
}

bool is_symmetric(const Operand& matrix) {
    // One step of every row's cursor reads the next column.
    std::vector<ItemCursor> rows;
    rows.reserve(matrix.size());
    for (std::size_t index = 0; index < matrix.size(); ++index) rows.emplace_back(matrix[index]);
    for (std::size_t index = 0; index < matrix.size(); ++index) {
        ItemCursor row(matrix[index]);
        for (ItemCursor& other : rows) {
            if (!std::is_eq(compare(row.next(), other.next()))) return false;
        }
        if (row.next().is_defined()) return false;
    }
    return true;
}

bool is_connected(const Operand& edges, WideInteger first, WideInteger last) {
    std::size_t components = connectable_nodes(edges, first, last);
    if (components == 0) return false;
    std::vector<std::uint32_t> parents(components);
    std::iota(parents.begin(), parents.end(), 0);
    const auto root_of = [&](const Operand& end) -> std::optional<std::uint32_t> {
        const auto* label = end.as<WideInteger>();
        if (label == nullptr || *label < first || *label > last) return {};
        auto node = static_cast<std::uint32_t>(*label - first);
        for (; parents[node] != node; node = parents[node]) parents[node] = parents[parents[node]];
        return node;
    };
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const Operand edge = edges[index];
        const auto from = root_of(edge[0]);
        const auto to = root_of(edge[1]);
        if (!from || !to) return false;
        if (*from != *to) --components;
        parents[*from] = *to;
    }
    return components == 1;
}

bool is_tree(const Operand& edges, WideInteger first, WideInteger last) {
    return connectable_nodes(edges, first, last) == edges.size() + 1 &&
           is_connected(edges, first, last);
}

bool is_simple(const Operand& edges) {
    std::optional<NumberedGraph> graph = numbered(edges);
    if (!graph) return false;
    for (auto& [from, to] : graph->edges) {
        if (from == to) return false;
        if (from > to) std::swap(from, to);
    }
    std::ranges::sort(graph->edges);
    return std::ranges::adjacent_find(graph->edges) == graph->edges.end();
}

bool is_acyclic(const Operand& edges) {
    std::optional<NumberedGraph> graph = numbered(edges);
    if (!graph) return false;
    std::ranges::sort(graph->edges);
    std::vector<std::uint32_t> incoming(graph->nodes);
    std::vector<std::uint32_t> first_edge(graph->nodes + 1);
    for (const auto& [from, to] : graph->edges) {
        ++incoming[to];
        ++first_edge[from + 1];
    }
    std::partial_sum(first_edge.begin(), first_edge.end(), first_edge.begin());
    // Kahn's algorithm: a node on a cycle never loses its last incoming edge.
    std::vector<std::uint32_t> order;
    for (std::uint32_t node = 0; node < graph->nodes; ++node) {
        if (incoming[node] == 0) order.push_back(node);
    }
    for (std::size_t done = 0; done < order.size(); ++done) {
        const std::uint32_t node = order[done];
        for (std::uint32_t edge = first_edge[node]; edge < first_edge[node + 1]; ++edge) {
            const std::uint32_t to = graph->edges[edge].second;
            if (--incoming[to] == 0) order.push_back(to);
        }
    }
    return order.size() == graph->nodes;
}

}  // namespace ricochet
