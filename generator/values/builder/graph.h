#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

#include "generator/values/builder/draft.h"

namespace ricochet::inputs {

using Edge = std::pair<std::int64_t, std::int64_t>;

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The lowest member of the set.
    std::size_t find(std::size_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    /// Returns whether they were apart.
    bool unite(std::size_t one, std::size_t other) {
        one = find(one);
        other = find(other);
        parents_[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    std::vector<std::size_t> parents_;
};

/// The labels that the ends of the edges in this slot may have.
Interval vertex_labels(Draft& draft, const Slot& edges);

/// Replaces the fewest edges that it can, in the array that was just filled, to meet its rules.
bool mend_graph(Draft& draft, const Site& site);

}  // namespace ricochet::inputs
