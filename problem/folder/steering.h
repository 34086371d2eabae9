#pragma once

#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "problem/folder/case_source.h"
#include "problem/folder/oracle.h"

// Random inputs often share one trivial answer, such as -1. Neighbours of the others mostly do not.

namespace ricochet {

inline constexpr std::uint64_t heaviest_parent = 400;

/// Small answered cases to mutate, grouped by their answers.
class ParentPool {
public:
    /// Returns false for an input that it has seen before.
    bool add(const Case& answered);
    /// Whether over half of the cases have this case's answer.
    bool has_dominant_answer(const Case& answered) const;
    /// Every answer is equally likely, however few cases have it. Null if the pool is empty.
    const Case* pick(Random& random) const;

private:
    struct Group {
        std::uint64_t count = 0;
        std::vector<Case> kept;
    };

    std::vector<Group> groups_;
    std::unordered_map<std::uint64_t, std::size_t> group_of_answer_;
    std::unordered_set<std::uint64_t> seen_inputs_;
};

/// Mutates the pool's cases for some rounds, and adds the results to it. Returns those that are
/// new and not trivial.
std::vector<Case> steer(ParentPool& pool, const CaseSource& source, const Oracle& oracle);

}  // namespace ricochet
