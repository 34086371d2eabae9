#include "checker/reading/new_branches.h"

#include <algorithm>

namespace ricochet {
namespace {

constexpr std::size_t edits_a_round = 100;
constexpr std::size_t most_found = 2'000;

}  // namespace

bool NewBranches::add(std::span<const Case> answered) {
    if (recorder_.has_ended() || Clock::now() > deadline_) return false;
    if (!recorder_.run(calls_of(answered))) return true;
    std::ranges::copy_if(answered, std::back_inserter(pool_),
                         [](const Case& each) { return each.weight <= heaviest_parent; });
    rounds_left_ = barren_rounds;
    return true;
}

std::vector<Edit> NewBranches::choose_edits() {
    std::vector<Edit> edits;
    if (pool_.empty() || found_.size() >= most_found || rounds_left_-- <= 0) return edits;
    while (edits.size() < edits_a_round) {
        // The latest inputs run what was hardest to reach.
        const std::size_t parent =
            std::max(random_.next() % pool_.size(), random_.next() % pool_.size());
        Edit edit{Edit::Kind::mutate, &pool_[parent], random_.next() % 1'000'000};
        if (!constants_.empty() && edits.size() % 2 == 0) {
            edit.kind = Edit::Kind::plant;
            edit.size = heaviest_parent;
            edit.constant = constants_[random_.next() % constants_.size()];
            if (edits.size() % 8 == 0) edit.constant += random_.next() % 2 == 0 ? 1 : -1;
        }
        edits.push_back(edit);
    }
    return edits;
}

void NewBranches::keep_new(std::span<std::optional<Case>> edited) {
    for (std::optional<Case>& child : edited) {
        if (child && !seen_.insert(hash_of(child->arguments)).second) child.reset();
    }
    oracle_.answer(edited);
    for (std::optional<Case>& child : edited) {
        if (!child || !child->reference_fault.empty()) continue;
        child->family = branch_family;
        child->id.clear();
        found_.push_back(*std::move(child));
        if (add({&found_.back(), 1})) continue;
        rounds_left_ = 0;
        return;
    }
}

}  // namespace ricochet
