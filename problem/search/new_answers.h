#pragma once

#include <unordered_map>
#include <unordered_set>

#include "generator/random.h"
#include "problem/oracle.h"
#include "problem/search/search.h"

namespace ricochet {

/// Random inputs often share one trivial answer, such as -1, and neighbours of the others mostly do
/// not. So this keeps small cases by their answers, and mutates those of each answer equally often.
class NewAnswers : public Feedback {
public:
    /// `oracle` outlives this object.
    explicit NewAnswers(const Oracle& oracle) : oracle_(oracle) {}

    /// Returns false for an input that it has seen before.
    bool add(const Case& answered);
    /// Every answer is equally likely, however few cases have it. Null if the pool is empty.
    const Case* pick(Random& random) const;

    std::vector<Edit> choose_edits() override;
    void keep_new(std::span<std::optional<Case>> edited) override;
    /// What the search has added. It ends early with a case that has a `reference_fault`.
    std::vector<Case> take_found() { return std::move(found_); }

private:
    struct Group {
        std::uint64_t count = 0;
        std::vector<Case> kept;
    };

    /// Whether over half of the cases have this case's answer.
    bool has_dominant_answer(const Case& answered) const;

    const Oracle& oracle_;
    Random random_{0, 0};
    int rounds_left_ = 8;
    std::vector<Group> groups_;
    std::unordered_map<std::uint64_t, std::size_t> group_of_answer_;
    std::unordered_set<std::uint64_t> seen_inputs_;
    std::vector<Case> found_;
};

}  // namespace ricochet
