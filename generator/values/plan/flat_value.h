#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "value/signature.h"
#include "value/value.h"

namespace ricochet::inputs {

/// A real is kept as a whole number of millionths.
inline constexpr std::int64_t real_scale = 1'000'000;
/// A string is one more level of array.
inline constexpr std::size_t most_levels = Type::max_depth + 1;

inline int levels_of(Type type) {
    return type.depth + (type.scalar == Scalar::string ? 1 : 0);
}

using Leaves = std::span<const std::int64_t>;
class FlatValue;

/// A node of a FlatValue: the `index`-th of all at its level. Stays valid while the value grows.
struct Part {
    const FlatValue* value = nullptr;
    int level = 0;
    std::size_t index = 0;

    explicit operator bool() const { return value != nullptr; }
    bool is_leaf() const;
    std::int64_t number() const;
    /// The number of children.
    std::size_t size() const;
    Part operator[](std::size_t child) const;
    /// The child if there is one, or else no part.
    Part find(std::size_t child) const { return value && child < size() ? (*this)[child] : Part{}; }
    /// All the leaves within.
    Leaves leaves() const;
    /// Equal for equal parts of any values.
    std::uint64_t hash() const;
};

/// Any value as nested arrays of integers, so that one algorithm serves all types: a string is an
/// array of code points, and a boolean is 0 or 1. Each level is stored in one vector.
/// The root is at level 0, and the leaves are at level `depth`.
class FlatValue {
public:
    explicit FlatValue(int depth = 0) : depth_(depth) {}

    int depth() const { return depth_; }
    Part root() const { return {this, 0, 0}; }
    Part last(int level) const { return {this, level, count(level) - 1}; }
    std::size_t count(int level) const {
        return level == depth_ ? leaves.size() : starts_[level].size();
    }
    /// The index of a node's first child. The node after the last one gives the end.
    std::size_t first_child(int level, std::size_t index) const {
        return index < starts_[level].size() ? starts_[level][index] : count(level + 1);
    }
    /// The index of the node above this one.
    std::size_t parent(int level, std::size_t index) const;

    /// Adds an array, which takes all that is then added at the next level.
    void open(int level) { starts_[level].push_back(static_cast<std::uint32_t>(count(level + 1))); }
    /// Adds a copy of a part that is as deep as the nodes at this level.
    void append(int level, Part part);
    /// Removes the nodes at this level from `index` on, with all that they hold.
    void truncate(int level, std::size_t index);
    /// Replaces the children of the last array at this level with copies of these parts.
    void replace_children(int level, std::span<const Part> children);

    bool operator==(const FlatValue&) const = default;

    std::vector<std::int64_t> leaves;

private:
    int depth_;
    std::array<std::vector<std::uint32_t>, most_levels> starts_;
};

inline bool Part::is_leaf() const {
    return level == value->depth();
}

inline std::int64_t Part::number() const {
    return value->leaves[index];
}

inline std::size_t Part::size() const {
    return is_leaf() ? 0 : value->first_child(level, index + 1) - value->first_child(level, index);
}

inline Part Part::operator[](std::size_t child) const {
    return {value, level + 1, value->first_child(level, index) + child};
}

std::uint64_t hash_of(Leaves leaves);
std::string text_of(Leaves codes);
inline bool comes_before(Leaves one, Leaves other) {
    return std::lexicographical_compare(one.begin(), one.end(), other.begin(), other.end());
}

FlatValue flatten(const Value& value, Type type);
Value unflatten(Part part, Type type);

using FlatArguments = std::vector<FlatValue>;
FlatArguments flatten(const Arguments& arguments, const Signature& signature);
Arguments unflatten(const FlatArguments& arguments, const Signature& signature);

}  // namespace ricochet::inputs
