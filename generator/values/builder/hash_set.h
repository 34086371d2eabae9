#pragma once

#include <cstdint>
#include <vector>

namespace ricochet::inputs {

/// A set of well-mixed hashes in one vector: a fraction of the memory and the time that
/// `std::unordered_set` needs for a million.
class HashSet {
public:
    bool contains(std::uint64_t hash) const { return count_ > 0 && cells_[cell_of(hash | 1)] != 0; }

    /// Returns whether it is new.
    bool insert(std::uint64_t hash) {
        if (2 * count_ >= cells_.size()) grow();
        std::uint64_t& cell = cells_[cell_of(hash | 1)];
        if (cell != 0) return false;
        cell = hash | 1;
        ++count_;
        return true;
    }

    bool empty() const { return count_ == 0; }

private:
    std::size_t cell_of(std::uint64_t hash) const {
        const std::size_t mask = cells_.size() - 1;
        std::size_t cell = (hash >> 32) & mask;
        while (cells_[cell] != 0 && cells_[cell] != hash) cell = (cell + 1) & mask;
        return cell;
    }

    void grow() {
        std::vector<std::uint64_t> old(cells_.empty() ? 32 : 2 * cells_.size());
        old.swap(cells_);
        for (const std::uint64_t hash : old) {
            if (hash != 0) cells_[cell_of(hash)] = hash;
        }
    }

    std::vector<std::uint64_t> cells_;  ///< 0 is free, and each hash is stored with its low bit set
    std::size_t count_ = 0;
};

}  // namespace ricochet::inputs
