#include "problem/search/extreme_answers.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/text.h"
#include "problem/search/edit_ids.h"

namespace ricochet {
namespace {

constexpr std::size_t small_rounds = 10;
constexpr int small_mutations_a_round = 16;
constexpr std::size_t full_rounds = 4;
constexpr int full_mutations_a_round = 6;
/// A goal is given up after so many rounds without a record.
constexpr int most_idle_rounds = 2;
/// The search may take this part of the effort for the known cases.
constexpr std::uint64_t effort_share = 8;
/// With few items the largest inputs cost little, and more of them can be tried.
constexpr std::uint64_t least_effort_for_large = 4000;
/// A small input has at most so many items more than the smallest.
constexpr std::uint64_t small_items = 64;
constexpr std::uint64_t largest_trial = 300;
/// A record may owe much to its ends, and then repeats badly. So the best inputs of these
/// neighbouring weights are tried as patterns too.
constexpr std::array pattern_offsets{0, -1, 1, -2};
constexpr std::size_t ways_tried = 6;

/// In items. A reference may also loop up to a number that is an argument.
std::uint64_t effort_of(const Case& input) {
    constexpr std::uint64_t call = 40;
    constexpr std::int64_t longest_loop = 1'000'000;
    constexpr std::int64_t steps_an_item = 16;
    std::int64_t steps = 0;
    for (const Value& argument : input.arguments) {
        if (argument.is(Value::Kind::integer)) steps = std::max(steps, argument.integer());
    }
    return call + input.weight + std::min(steps, longest_loop) / steps_an_item;
}

/// How far an answer goes towards each goal.
class Scores {
public:
    explicit Scores(const Value& answer) { add(answer); }

    std::array<double, 3> all() const { return {highest_, -lowest_, items_}; }

private:
    void add_number(double number) {
        if (!std::isfinite(number)) return;
        highest_ = std::max(highest_, number);
        lowest_ = std::min(lowest_, number);
    }

    /// A program's answer is a text, in which the numbers are words.
    void add_text(std::string_view text) {
        items_ += static_cast<double>(text.size());
        while (!text.empty()) {
            for (std::string_view line = take_until(text, '\n'); !line.empty();) {
                if (const auto number = parse_number<double>(take_until(line, ' ')))
                    add_number(*number);
            }
        }
    }

    void add(const Value& value) {  // NOLINT(misc-no-recursion): arrays nest
        if (value.is(Value::Kind::integer)) add_number(static_cast<double>(value.integer()));
        if (value.is(Value::Kind::real)) add_number(value.real());
        if (value.is(Value::Kind::text)) add_text(value.text());
        items_ += static_cast<double>(value.size());
        for (const std::int64_t integer : value.integers())
            add_number(static_cast<double>(integer));
        for (const Value& item : value.items()) add(item);
    }

    double highest_ = -HUGE_VAL;
    double lowest_ = HUGE_VAL;
    double items_ = 0;
};

std::uint64_t hash_of_input(const Case& input) {
    std::uint64_t hash = 0;
    for (const Value& argument : input.arguments) hash = hash_of(argument, hash);
    return hash;
}

}  // namespace

ExtremeAnswers::ExtremeAnswers(const InputEditor& editor, const Oracle& oracle,
                               std::span<const PackedCase> known)
    : oracle_(oracle) {
    auto parents =
        known | std::views::filter([](const PackedCase& each) {
            return !each.outline.id.empty() && each.outline.family != counterexample_family;
        });
    if (parents.empty()) return;
    const auto [lightest, heaviest] =
        std::ranges::minmax(parents | std::views::transform(&PackedCase::outline) |
                            std::views::transform(&Case::weight));
    // A low bound suggests exponential time, so the many small inputs stay well below it.
    heaviest_small_ = lightest + std::min(small_items, (heaviest - lightest) / 2);
    if (heaviest > lightest && editor.counts_items())
        full_size_ = std::min(heaviest, editor.largest_size());
    trial_size_ = std::min(full_size_ / 2, std::max(largest_trial, 2 * heaviest_small_));
    for (const PackedCase& parent : parents) {
        const Case each = parent.unpacked();
        const bool is_small = each.priority == Priority::small;
        (is_small ? effort_left_ : effort_for_large_) += effort_of(each) / effort_share;
        if (each.weight <= heaviest_parent) seen_inputs_.insert(hash_of_input(each));
        record(each, nullptr);
    }
}

void ExtremeAnswers::record(const Case& answered, const Edit* edit) {
    const std::array scores = Scores(answered.expected).all();
    for (std::size_t at = 0; at < goals_.size(); ++at) {
        Goal& goal = goals_[at];
        const double score = scores[at];
        const auto offer = [&](Record& best) {
            if (best.input && score <= best.score) return false;
            best = {score, answered, edit != nullptr};
            return true;
        };
        goal.varies = goal.varies || (goal.any.input && score != goal.any.score);
        if (answered.weight <= heaviest_small_) {
            offer(goal.small_by_weight[answered.weight]);
            if (offer(goal.small)) goal.idle_rounds = 0;
        }
        if (answered.weight <= trial_size_ + trial_size_ / 4 && offer(goal.trial) &&
            stage_ == Stage::trial) {
            goal.growth = *edit;
        }
        if (offer(goal.any)) goal.idle_rounds = 0;
    }
}

void ExtremeAnswers::add(const Edit& edit) {
    const std::uint64_t effort = effort_of(*edit.parent) + edit.size;
    if (effort > effort_left_) return;
    effort_left_ -= effort;
    edits_.push_back(edit);
}

void ExtremeAnswers::add_trials(const Goal& goal) {
    if (!goal.small.input || trial_size_ <= heaviest_small_) return;
    const auto best =
        goal.small_by_weight.find(goal.small.input->weight + pattern_offsets[rounds_]);
    if (best == goal.small_by_weight.end()) return;
    const std::optional<Case>& pattern = best->second.input;
    for (const std::uint64_t way : std::span(InputEditor::ways_to_grow).first(ways_tried)) {
        if (pattern) add({Edit::Kind::resize, &*pattern, way, trial_size_});
    }
}

void ExtremeAnswers::add_edits(const Goal& goal) {
    const auto mutate = [&](const std::optional<Case>& parent, int times) {
        for (int left = times; parent && goal.idle_rounds < most_idle_rounds && left > 0; --left)
            add({Edit::Kind::mutate, &*parent, random_.next() % 1000});
    };
    if (stage_ == Stage::small && rounds_ < small_rounds)
        mutate(goal.small.input, small_mutations_a_round);
    if (stage_ == Stage::trial && rounds_ < pattern_offsets.size()) add_trials(goal);
    // What is no record among the trials will hardly be one at the full size.
    if (stage_ == Stage::growth && rounds_ == 0 && goal.growth)
        add({Edit::Kind::resize, goal.growth->parent, goal.growth->number, full_size_});
    if (stage_ == Stage::full && rounds_ < full_rounds)
        mutate(goal.any.input, full_mutations_a_round);
}

void ExtremeAnswers::start_next_stage() {
    stage_ = full_size_ == 0 ? Stage::done : static_cast<Stage>(static_cast<int>(stage_) + 1);
    rounds_ = 0;
    for (Goal& goal : goals_) goal.idle_rounds = 0;
    if (stage_ != Stage::full) effort_left_ = std::max(effort_for_large_, least_effort_for_large);
}

std::vector<Edit> ExtremeAnswers::choose_edits() {
    edits_.clear();
    while (stage_ != Stage::done) {
        for (Goal& goal : goals_) {
            if (goal.varies) add_edits(goal);
            ++goal.idle_rounds;
        }
        ++rounds_;
        if (!edits_.empty()) break;
        start_next_stage();
    }
    return edits_;
}

void ExtremeAnswers::keep_new(std::span<std::optional<Case>> edited) {
    std::vector<Case> children;
    for (std::size_t at = 0; at < edited.size(); ++at) {
        std::optional<Case>& child = edited[at];
        if (!child || (stage_ == Stage::small && child->weight > heaviest_small_) ||
            !seen_inputs_.insert(hash_of_input(*child)).second) {
            continue;
        }
        if (edits_[at].kind == Edit::Kind::resize) name_resized(*child, edits_[at]);
        child->family = extreme_answer_family;
        child->position = at;
        children.push_back(*std::move(child));
    }
    if (children.empty()) return;
    for (const Case& child : oracle_.answer_all(std::move(children))) {
        // The search looks for inputs that are hard, and a reference need not manage all of those.
        if (!child.reference_fault.empty()) {
            stage_ = Stage::done;
            return;
        }
        record(child, &edits_[child.position]);
    }
}

std::vector<Case> ExtremeAnswers::found() const {
    std::vector<Case> all;
    for (const Goal& goal : goals_) {
        for (const Record* best : {&goal.small, &goal.any}) {
            if (best->is_new && best->input &&
                std::ranges::count(all, best->input->id, &Case::id) == 0)
                all.push_back(*best->input);
        }
    }
    return all;
}

}  // namespace ricochet
