#include "checker/hints/evidence.h"
#include "value/printed_output.h"

#include <algorithm>
#include <string>
#include <vector>

namespace ricochet {
namespace {

constexpr std::uint64_t sample_seed = 0x68696e74;
constexpr std::uint64_t sample_size = 800;
constexpr std::uint64_t sample_step = 20;
constexpr std::uint64_t heaviest_sampled = 400;

constexpr std::uint64_t cases_of_similar_size = 4;
constexpr std::uint64_t heaviest_similar = 100'000;

}  // namespace

Evidence::Evidence(const Problem& problem, Experiments experiments, Trial shrunk, Trial first)
    : problem_(problem),
      experiments_(std::move(experiments)),
      failure_(with_values(std::move(shrunk))),
      first_failure_(with_values(std::move(first))) {}

Trial Evidence::with_values(Trial trial) const {
    if (!problem_.signature().is_program()) return trial;
    Value& expected = trial.test_case.expected;
    expected = tokens_of_output(expected.text());
    std::optional<Value>& printed = trial.outcome.value;
    if (printed) printed = tokens_of_output(printed->text());
    const auto form = [](const Value& value) {
        return std::pair(value.kind(), value.size() == 0 ? value.kind() : value.item(0).kind());
    };
    if (printed && form(*printed) != form(expected)) printed.reset();
    return trial;
}

void Evidence::run(const Cases& cases, std::uint64_t begin, std::uint64_t end,
                   std::uint64_t heaviest) {
    std::vector<std::optional<Case>> made;
    for (std::uint64_t position = begin; position < std::min(end, cases.count); ++position) {
        std::optional<Case> each = cases.at(position);
        if (each && each->weight <= heaviest) made.push_back(std::move(each));
    }
    problem_.oracle().answer(made);
    for (std::optional<Case>& each : made) {
        if (!each) continue;
        std::vector<Trial> seen;
        if (each->reference_fault.empty()) seen = run_briefly({&*each, 1});
        // A trial has little time, so running out of it shows neither a pass nor a failure.
        cut_short_ = seen.empty() || is_limit(seen.front().outcome.ending);
        if (cut_short_) return;
        trials_.push_back(with_values(std::move(seen.front())));
    }
}

bool Evidence::extend() {
    // At a process a case, the whole sample would take many seconds.
    if (sampled_ >= sample_step && !experiments_.reuses_processes) cut_short_ = true;
    if (cut_short_ || sampled_ == sample_size) return false;
    if (!sample_) sample_ = problem_.inputs().stream({.seed = sample_seed});
    // Another solution may be a brute force, for which a whole step would overrun the deadline.
    const std::uint64_t step = problem_.description().against.empty() ? sample_step : 1;
    run(*sample_, sampled_, sampled_ + step, heaviest_sampled);
    sampled_ += step;
    return true;
}

const Trial* Evidence::trial(std::size_t index) {
    while (index >= trials_.size()) {
        if (!extend()) return nullptr;
    }
    return &trials_[index];
}

bool Evidence::every_failure(const std::function<bool(const Trial&)>& holds) {
    if (!holds(failure_) || !holds(first_failure_)) return false;
    for (std::size_t index = 0; const Trial* each = trial(index); ++index) {
        if (each->failed && !holds(*each)) return false;
    }
    return !cut_short_;
}

std::vector<Case> neighbours_of(const Problem& problem, const Case& failed) {
    constexpr std::uint64_t most_neighbours = 300;
    const InputEditor* editor = problem.inputs().editor();
    if (editor == nullptr || failed.weight > heaviest_sampled) return {};
    std::vector<Case> neighbours{case_of(failed.arguments, mutated_family)};
    for (std::uint64_t number = 0; number < most_neighbours; ++number) {
        // Every second edit is of an earlier neighbour, so that some get further away.
        const Case& parent = neighbours[number % 2 == 0 ? 0 : number / 2 % neighbours.size()];
        std::optional<Case> made = editor->mutated(parent, number);
        if (made && std::ranges::count(neighbours, made->arguments, &Case::arguments) == 0)
            neighbours.push_back(*std::move(made));
    }
    neighbours.erase(neighbours.begin());
    return neighbours;
}

void Evidence::add_neighbours() {
    if (cut_short_ || !experiments_.reuses_processes) return;
    const Cases neighbours = listed(neighbours_of(problem_, failure_.test_case));
    run(neighbours, 0, neighbours.count, heaviest_sampled);
}

void Evidence::add_similar_sizes() {
    for (const std::uint64_t eighths : {5, 7, 9, 12}) {
        const std::uint64_t size = failure_.test_case.weight * eighths / 8;
        if (cut_short_ || size == 0 || size > heaviest_similar) continue;
        run(problem_.inputs().stream({.size = std::to_string(size), .seed = sample_seed}), 0,
            cases_of_similar_size, 2 * heaviest_similar);
    }
}

}  // namespace ricochet
