#include "problem/folder/steering.h"

namespace ricochet {
namespace {

constexpr int steering_rounds = 8;
constexpr int mutations_a_round = 150;

constexpr std::size_t most_parents_an_answer = 256;
/// Each mutation lengthens the id.
constexpr std::size_t most_mutations = 8;

}  // namespace

bool ParentPool::add(const Case& answered) {
    std::uint64_t input = 0;
    for (const Value& argument : answered.arguments) input = hash_of(argument, input);
    if (!seen_inputs_.insert(input).second) return false;
    if (answered.weight > heaviest_parent || count_mutations(answered) >= most_mutations ||
        !answered.reference_fault.empty()) {
        return true;
    }
    const auto [entry, is_new] =
        group_of_answer_.emplace(hash_of(answered.expected), groups_.size());
    if (is_new) groups_.emplace_back();
    Group& group = groups_[entry->second];
    // Reservoir sampling keeps the late, larger cases as likely as the early, tiny ones.
    const std::uint64_t slot = input % ++group.count;
    if (group.kept.size() < most_parents_an_answer) {
        group.kept.push_back(answered);
    } else if (slot < group.kept.size()) {
        group.kept[slot] = answered;
    }
    return true;
}

bool ParentPool::has_dominant_answer(const Case& answered) const {
    const auto entry = group_of_answer_.find(hash_of(answered.expected));
    return entry != group_of_answer_.end() && groups_.size() > 1 &&
           2 * groups_[entry->second].count > seen_inputs_.size();
}

const Case* ParentPool::pick(Random& random) const {
    if (groups_.empty()) return nullptr;
    const std::vector<Case>& kept = groups_[random.next() % groups_.size()].kept;
    return &kept[random.next() % kept.size()];
}

std::vector<Case> steer(ParentPool& pool, const CaseSource& source, const Oracle& oracle) {
    std::vector<Case> found;
    Random random(0, 0);
    for (int round = 0; round < steering_rounds; ++round) {
        std::vector<Case> children;
        for (int turn = 0; turn < mutations_a_round; ++turn) {
            const Case* parent = pool.pick(random);
            if (parent == nullptr) return found;
            std::optional<Case> child = source.mutated(*parent, random.below(1000));
            if (child) children.push_back(*std::move(child));
        }
        for (Case& child : oracle.answer_cached(std::move(children))) {
            const bool faulty = !child.reference_fault.empty();
            if (faulty || (!pool.has_dominant_answer(child) && pool.add(child))) {
                found.push_back(std::move(child));
            }
            if (faulty) return found;
        }
    }
    return found;
}

}  // namespace ricochet
