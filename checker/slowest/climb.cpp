#include "checker/slowest/climb.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace ricochet {
namespace {

using namespace std::chrono_literals;

/// A step should be long enough to hide the trip to the worker, and short enough to climb often.
constexpr Seconds step_time = 10ms;
constexpr std::size_t most_inputs_a_step = 24;

}  // namespace

Climb::Climb(const SizedInputs& inputs, Meter& meter, std::uint64_t seed, Seconds longest_call)
    : inputs_(inputs),
      meter_(meter),
      seed_(seed),
      next_number_(seed << 32),
      levels_(inputs.largest_size()),
      selection_(levels_, meter, longest_call) {}

void Climb::run(Seconds deadline) {
    const Seconds each = (deadline - meter_.elapsed()) / planned_sweeps;
    while (sweep(std::min(meter_.elapsed() + each, deadline))) {
        if (meter_.elapsed() >= deadline) return;
    }
}

bool Climb::sweep(Seconds deadline) {
    for (std::size_t at = 0; at < levels_.size(); ++at) {
        if (!levels_.add_below_if_steep(at) && is_too_slow(levels_[at])) return at > 0;
        const auto rest = std::span(levels_).subspan(at + 1);
        const auto left =
            std::ranges::find_if(rest, [&](const Level& level) { return is_too_slow(level); });
        const Seconds now = meter_.elapsed();
        // The first visit of a size is made however late it is, so that the largest is reached.
        if (now > deadline + selection_.longest_call() && levels_[at].steps > 0) continue;
        visit(at, now + (deadline - now) / static_cast<double>(left - rest.begin() + 1));
        if (is_too_slow(levels_[at]) || levels_[at].wait_per_input > 2 * selection_.longest_call())
            break;
    }
    return true;
}

void Climb::visit(std::size_t level, Seconds until) {
    const Level* below = levels_.reached_below(level);
    // The winners below may be new since this size was last visited.
    if (below != nullptr) {
        Batch heirs;
        const std::size_t count = std::min(batch_size(levels_[level], below), below->kept.size());
        for (const SlowCandidate& parent : std::span(below->kept).first(count))
            add_regrown(heirs, parent, levels_[level].size, parent.way);
        selection_.offer(std::move(heirs));
    }
    for (bool first = true; !is_too_slow(levels_[level]); first = false) {
        if (!first && meter_.elapsed() >= until) return;
        step(level, below);
    }
}

/// Moves share time and not turns: a drawn input is mostly quick where a winner's kin is slow.
Climb::Move Climb::next_move(const Level& level, const Level* below) const {
    // Every shape is drawn once before much time goes into climbing from any.
    const bool opening = level.drawn < inputs_.shape_count();
    const Seconds drawn = level.spent[drawing] / (opening ? 3 : 1);
    const Seconds grown = below != nullptr ? level.spent[growing] : Seconds::max();
    const Seconds mutated =
        level.kept.empty() ? Seconds::max() : level.spent[mutating] / (opening ? 1 : 3);
    if (drawn <= std::min(grown, mutated)) return drawing;
    return grown <= mutated ? growing : mutating;
}

void Climb::step(std::size_t level, const Level* below) {
    Level& here = levels_[level];
    const Move move = next_move(here, below);
    const std::size_t count = batch_size(here, below);
    const Seconds started = meter_.elapsed();
    ++here.steps;
    if (move == drawing) selection_.offer(draw(here, count));
    if (move == growing) selection_.offer(grow(level, count));
    if (move == mutating) selection_.offer(mutate(here, count));
    const Seconds taken = meter_.elapsed() - started;
    here.spent[move] += taken;
    here.wait_per_input = taken / static_cast<double>(count);
}

std::size_t Climb::batch_size(const Level& level, const Level* below) const {
    constexpr double making_an_item = 1e-7;
    const double items = inputs_.counts_items() ? static_cast<double>(level.size) : 1;
    const double call = std::max(level.seconds(), below != nullptr ? 4 * below->seconds() : 0);
    // Much of a wait is for a processor, so it counts only where the reference is far slower.
    const Level& known = level.steps > 1 || below == nullptr ? level : *below;
    const double each = std::max(call + items * making_an_item, known.wait_per_input.count() / 10);
    return static_cast<std::size_t>(
        std::clamp(step_time.count() / each, 1.0, static_cast<double>(most_inputs_a_step)));
}

void Climb::add(Batch& batch, std::optional<Arguments> arguments, std::uint64_t origin,
                std::optional<std::uint64_t> way) const {
    if (!arguments) return;
    const std::uint64_t size = inputs_.size_of(*arguments);
    batch.push_back({{*std::move(arguments)}, size, {}, origin, way});
}

void Climb::add_regrown(Batch& batch, const SlowCandidate& parent, std::uint64_t size,
                        std::optional<std::uint64_t> way) const {
    add(batch,
        way ? inputs_.resized(parent.specimen.arguments, size, *way)
            : inputs_.drawn(size, seed_, parent.origin),
        parent.origin, way);
}

Climb::Batch Climb::draw(Level& level, std::size_t count) const {
    Batch batch;
    for (; count > 0; --count) {
        const std::uint64_t turn = level.drawn++;
        add(batch, inputs_.drawn(level.size, seed_, turn), turn, std::nullopt);
    }
    return batch;
}

Climb::Batch Climb::grow(std::size_t level, std::size_t count) {
    // The best of the size below comes first, but a much smaller pattern may tile better.
    std::vector<const SlowCandidate*> parents;
    for (std::size_t rank = 0; rank < kept_per_size; ++rank) {
        for (std::size_t at = level; at-- > 0;) {
            if (rank < levels_[at].kept.size()) parents.push_back(&levels_[at].kept[rank]);
        }
    }
    Level& here = levels_[level];
    Batch batch;
    for (; count > 0; --count) {
        const std::uint64_t turn = here.grown++;
        const std::uint64_t round = turn / 2;
        if (turn % 2 == 0) {
            add_regrown(batch, *parents.front(), here.size, round);
        } else {
            // Each parent meets another way each time that its turn comes.
            add_regrown(batch, *parents[round % parents.size()], here.size,
                        1 + round / parents.size());
        }
    }
    return batch;
}

Climb::Batch Climb::mutate(const Level& level, std::size_t count) {
    const std::size_t rank = level.steps % 3 == 0 ? level.steps / 3 % level.kept.size() : 0;
    const SlowCandidate& parent = level.kept[rank];
    Batch batch;
    for (; count > 0; --count) {
        const std::uint64_t number = next_number_++;
        add(batch, inputs_.mutated(parent.specimen.arguments, number), parent.origin,
            parent.way.value_or(number % 2));
    }
    // Being larger is the easy way to be slower, and says nothing new.
    std::erase_if(batch, [&](const SlowCandidate& child) {
        return child.size > std::max(parent.size, level.size);
    });
    return batch;
}

void Climb::adopt(Arguments arguments) {
    Batch batch;
    add(batch, std::move(arguments), 0, SizedInputs::ways_to_grow.front());
    selection_.offer(std::move(batch));
}

void Climb::time_winners_again() {
    for (Level& level : levels_) {
        if (level.kept.empty()) continue;
        level.kept.resize(1);
        selection_.keep_least_time(level.kept.front());
    }
}

bool Climb::is_too_slow(const Level& level) const {
    return level.seconds() >= selection_.longest_call().count();
}

bool Climb::may_take(Seconds time) const {
    const SlowCandidate* winner = levels_.slowest();
    return winner != nullptr &&
           (winner->time.stopped || levels_.expected_seconds(levels_.size()) >= time.count());
}

void Climb::judge_at(Seconds time) {
    const SlowCandidate* winner = levels_.slowest();
    const std::optional<std::uint64_t> size = levels_.size_that_takes(time);
    if (!size || *size <= winner->size || *size > levels_.top().size / 2) return;
    Batch grown;
    add_regrown(grown, *winner, *size, winner->way);
    if (!grown.empty()) selection_.judge(std::move(grown.front()));
}

void Climb::judge_largest(Seconds patience) {
    const SlowCandidate* winner = levels_.slowest();
    if (winner == nullptr) return;
    const SlowCandidate parent = *winner;
    Level& top = levels_.top();
    // One that was drawn at the largest size would only be drawn again.
    const bool can_grow = parent.size + parent.size / 10 < top.size &&
                          (parent.way || &levels_.nearest(parent.size) != &top);
    const Seconds deadline = meter_.elapsed() + patience;
    double longest = 0;
    std::vector<std::optional<std::uint64_t>> ways{std::nullopt};
    std::ranges::copy(SizedInputs::ways_to_grow, std::back_inserter(ways));
    std::erase(ways, parent.way);
    ways.insert(ways.begin(), parent.way);
    // Until one gives a valid input, the likeliest ways are tried however late it is.
    constexpr int likeliest_ways = 4;
    for (int tried = 0; const std::optional<std::uint64_t>& way : ways) {
        const bool insists = tried++ < likeliest_ways && longest == 0;
        if (!can_grow || (!insists && meter_.elapsed() > deadline)) break;
        Batch grown;
        add_regrown(grown, parent, top.size, way);
        if (!grown.empty()) longest = std::max(longest, selection_.judge(std::move(grown.front())));
    }
    if (!can_grow || (parent.time.stopped && longest < parent.time.seconds))
        selection_.judge(parent);
}

}  // namespace ricochet
