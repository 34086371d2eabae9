#pragma once

#include <span>
#include <unordered_set>

#include "generator/random.h"
#include "problem/oracle.h"
#include "problem/search/search.h"
#include "runner/profile/branches.h"

namespace ricochet {

inline constexpr std::string_view branch_family = "branches";

/// Keeps the inputs on which a submission first runs a line or a branch, and edits those: it
/// mutates them, and plants the source's constants in them. It ends after a few rounds with nothing
/// new.
class NewBranches : public Feedback {
public:
    /// All three outlive this object. It runs nothing after the deadline.
    NewBranches(BranchRecorder& recorder, const Oracle& oracle,
                std::span<const std::int64_t> constants, Clock::time_point deadline)
        : recorder_(recorder), oracle_(oracle), constants_(constants), deadline_(deadline) {}

    /// Runs answered cases, and keeps all of them if one runs something new. Returns false once no
    /// more can run.
    bool add(std::span<const Case> answered);

    std::vector<Edit> choose_edits() override;
    void keep_new(std::span<std::optional<Case>> edited) override;
    /// The answered inputs that the search has made.
    std::vector<Case> take_found() { return std::move(found_); }

private:
    static constexpr int barren_rounds = 3;

    BranchRecorder& recorder_;
    const Oracle& oracle_;
    std::span<const std::int64_t> constants_;
    Clock::time_point deadline_;
    Random random_{0, 0};
    int rounds_left_ = barren_rounds;
    std::vector<Case> pool_;
    std::unordered_set<std::uint64_t> seen_;
    std::vector<Case> found_;
};

}  // namespace ricochet
