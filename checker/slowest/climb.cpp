#include "checker/slowest/climb.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <span>
#include <utility>

#include "checker/slowest/fit.h"

namespace ricochet {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kept_per_size = 4;
/// A step should be long enough to hide the trip to the worker, and short enough to climb often.
constexpr Seconds step_time = 10ms;
constexpr std::size_t most_inputs_a_step = 24;
/// Timing a call of this length again costs next to nothing.
constexpr double short_call_seconds = 5e-3;
/// Where time rises by more from one size to the next, a size goes in between.
constexpr double steepest_step = 20;

double seconds_of(const SlowCandidate& candidate) {
    return candidate.time.seconds;
}

void sort_slowest_first(std::vector<SlowCandidate>& candidates) {
    std::ranges::stable_sort(candidates, std::greater{}, seconds_of);
}

}  // namespace

Climb::Climb(const SizedInputs& inputs, Meter& meter, std::uint64_t seed, Seconds longest_call)
    : inputs_(inputs),
      meter_(meter),
      seed_(seed),
      next_number_(seed << 32),
      longest_call_(longest_call) {
    std::uint64_t size = inputs.largest_size();
    do {
        levels_.push_back({size});
        size = (size + 1) / 2;
    } while (size >= 3);
    std::ranges::reverse(levels_);
}

void Climb::run(Seconds deadline) {
    const Seconds each = (deadline - meter_.elapsed()) / planned_sweeps;
    while (sweep(std::min(meter_.elapsed() + each, deadline))) {
        if (meter_.elapsed() >= deadline) return;
    }
}

bool Climb::sweep(Seconds deadline) {
    for (std::size_t at = 0; at < levels_.size(); ++at) {
        if (!add_level_below(at) && is_too_slow(levels_[at])) return at > 0;
        const auto rest = std::span(levels_).subspan(at + 1);
        const auto left =
            std::ranges::find_if(rest, [&](const Level& level) { return is_too_slow(level); });
        const Seconds now = meter_.elapsed();
        // The first visit of a size is made however late it is, so that the largest is reached.
        if (now > deadline + longest_call_ && levels_[at].steps > 0) continue;
        visit(at, now + (deadline - now) / static_cast<double>(left - rest.begin() + 1));
        if (is_too_slow(levels_[at]) || levels_[at].wait_per_input > 2 * longest_call_) break;
    }
    return true;
}

void Climb::visit(std::size_t level, Seconds until) {
    const Level* below = reached_below(level);
    // The winners below may be new since this size was last visited.
    if (below != nullptr) {
        Batch heirs;
        const std::size_t count = std::min(batch_size(levels_[level], below), below->kept.size());
        for (const SlowCandidate& parent : std::span(below->kept).first(count))
            add_regrown(heirs, parent, levels_[level].size, parent.way);
        offer(std::move(heirs));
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
    if (move == drawing) offer(draw(here, count));
    if (move == growing) offer(grow(level, count));
    if (move == mutating) offer(mutate(here, count));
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

void Climb::offer(Batch batch) {
    std::vector<Specimen*> specimens;
    specimens.reserve(batch.size());
    for (SlowCandidate& candidate : batch) specimens.push_back(&candidate.specimen);
    Batch timed;
    for (std::size_t at = 0; const auto& time : meter_.time(specimens, longest_call_)) {
        if (time) timed.emplace_back(std::move(batch[at])).time = *time;
        ++at;
    }
    sort_slowest_first(timed);
    std::vector<std::uint64_t> origins;
    for (SlowCandidate& candidate : timed) {
        if (std::ranges::count(origins, candidate.origin) > 0) continue;
        origins.push_back(candidate.origin);
        challenge(std::move(candidate), origins.size() == 1);
        if (origins.size() == kept_per_size) return;
    }
}

void Climb::challenge(SlowCandidate challenger, bool leads_batch) {
    std::vector<SlowCandidate>& kept = level_of(challenger.size).kept;
    auto rival = std::ranges::find(kept, challenger.origin, &SlowCandidate::origin);
    if (rival == kept.end() && kept.size() == kept_per_size) --rival;
    if (rival == kept.end()) {
        time_again(std::array{&challenger});
        kept.push_back(std::move(challenger));
    } else {
        // The rival's time may date from when the machine was busier, or the code not yet compiled.
        const bool worth_a_look = leads_batch && seconds_of(*rival) < short_call_seconds;
        if (!worth_a_look && seconds_of(challenger) <= seconds_of(*rival)) return;
        time_again(std::array{&challenger, &*rival});
        if (seconds_of(challenger) > seconds_of(*rival)) *rival = std::move(challenger);
    }
    sort_slowest_first(kept);
}

/// Noise only ever adds time, so the least of a few is taken. The candidates take turns, so that
/// all meet the same noise. Long calls are too costly for this, and have little noise.
void Climb::time_again(std::span<SlowCandidate* const> candidates) {
    std::vector<SlowCandidate*> turns;
    for (const double longest : {longest_call_.count() / 8, short_call_seconds}) {
        for (SlowCandidate* candidate : candidates) {
            if (seconds_of(*candidate) < longest) turns.push_back(candidate);
        }
    }
    std::vector<Specimen*> specimens;
    specimens.reserve(turns.size());
    for (SlowCandidate* candidate : turns) specimens.push_back(&candidate->specimen);
    const std::vector<std::optional<CallTime>> times = meter_.time(specimens, longest_call_);
    for (std::size_t at = 0; at < turns.size(); ++at) {
        const std::optional<CallTime>& time = times[at];
        if (!time) continue;
        // Two new times replace the old one, and a single one only improves on it.
        const bool replaces = std::ranges::count(std::span(turns).subspan(at), turns[at]) == 2;
        if (replaces || time->seconds < seconds_of(*turns[at])) turns[at]->time = *time;
    }
}

void Climb::keep_least_time(SlowCandidate& candidate) {
    const int calls = seconds_of(candidate) < 5 * short_call_seconds ? 3 : 1;
    for (int call = 0; call < calls && !candidate.time.stopped; ++call) {
        const std::optional<CallTime> time = meter_.time_one(candidate.specimen, longest_call_);
        if (time && time->seconds < seconds_of(candidate)) candidate.time = *time;
    }
}

void Climb::time_winners_again() {
    for (Level& level : levels_) {
        if (level.kept.empty()) continue;
        level.kept.resize(1);
        keep_least_time(level.kept.front());
    }
}

Climb::Level& Climb::level_of(std::uint64_t size) {
    return *std::ranges::min_element(levels_, {}, [&](const Level& level) {
        return std::abs(std::log(static_cast<double>(size) / static_cast<double>(level.size)));
    });
}

const Climb::Level* Climb::reached_below(std::size_t level) const {
    while (level > 0) {
        if (!levels_[--level].kept.empty()) return &levels_[level];
    }
    return nullptr;
}

bool Climb::is_too_slow(const Level& level) const {
    return level.seconds() >= longest_call_.count();
}

/// Goes on from the two sizes below as they rise. The level after the last stands for the largest.
double Climb::expected_seconds(std::size_t level) const {
    const Level* below = reached_below(level);
    const Level* lower = below != nullptr ? reached_below(below - levels_.data()) : nullptr;
    if (lower == nullptr) return below != nullptr ? below->seconds() : 0;
    const double power =
        power_between({lower->size, {lower->seconds()}}, {below->size, {below->seconds()}});
    const std::uint64_t size = levels_[std::min(level, levels_.size() - 1)].size;
    return below->seconds() * std::pow(static_cast<double>(size) / static_cast<double>(below->size),
                                       std::max(power, 1.0));
}

/// Doubling is too coarse for exponential time. Returns whether `level` is now a new size.
bool Climb::add_level_below(std::size_t level) {
    if (level == 0 || levels_[level - 1].kept.empty()) return false;
    const Level& below = levels_[level - 1];
    const Level& here = levels_[level];
    const double seconds = here.kept.empty() ? expected_seconds(level) : here.seconds();
    const std::uint64_t gap = here.size - below.size;
    if (seconds < std::max(steepest_step * below.seconds(), short_call_seconds / 10) ||
        gap < std::max<std::uint64_t>(2, below.size / 8)) {
        return false;
    }
    const std::uint64_t between = below.size + gap / 2;
    levels_.insert(levels_.begin() + static_cast<std::ptrdiff_t>(level), {between});
    return true;
}

bool Climb::may_take(Seconds time) const {
    const SlowCandidate* winner = slowest();
    return winner != nullptr &&
           (winner->time.stopped || expected_seconds(levels_.size()) >= time.count());
}

void Climb::judge_largest(Seconds patience) {
    const SlowCandidate* winner = slowest();
    if (winner == nullptr) return;
    const SlowCandidate parent = *winner;
    Level& top = levels_.back();
    const auto judge = [&](SlowCandidate candidate) {
        const std::optional<CallTime> time = meter_.judge(candidate.specimen);
        if (!time) return 0.0;
        candidate.time = *time;
        // The other sizes were timed in a process that had warmed up.
        if (time->seconds < longest_call_.count()) keep_least_time(candidate);
        longest_call_ = std::max(longest_call_, Seconds(4 * time->seconds));
        std::vector<SlowCandidate>& kept = level_of(candidate.size).kept;
        std::erase_if(kept, [](const SlowCandidate& other) { return other.time.stopped; });
        kept.push_back(std::move(candidate));
        sort_slowest_first(kept);
        if (kept.size() > kept_per_size) kept.pop_back();
        return time->seconds;
    };

    // One that was drawn at the largest size would only be drawn again.
    const bool can_grow =
        parent.size + parent.size / 10 < top.size && (parent.way || &level_of(parent.size) != &top);
    const Seconds deadline = meter_.elapsed() + patience;
    double longest = 0;
    std::vector<std::optional<std::uint64_t>> ways{std::nullopt, 0, 1};
    std::erase(ways, parent.way);
    ways.insert(ways.begin(), parent.way);
    for (const std::optional<std::uint64_t>& way : ways) {
        if (!can_grow || (longest > 0 && meter_.elapsed() > deadline)) break;
        Batch grown;
        add_regrown(grown, parent, top.size, way);
        if (!grown.empty()) longest = std::max(longest, judge(std::move(grown.front())));
    }
    if (!can_grow || (parent.time.stopped && longest < parent.time.seconds)) judge(parent);
}

const SlowCandidate* Climb::slowest() const {
    // Among equals the largest is taken, as it has the least far to grow.
    const Level* slowest = &levels_.front();
    for (const Level& level : levels_) {
        if (level.seconds() >= slowest->seconds()) slowest = &level;
    }
    return slowest->kept.empty() ? nullptr : &slowest->kept.front();
}

const SlowCandidate* Climb::slowest_finished() const {
    const SlowCandidate* slowest = nullptr;
    for (const Level& level : levels_) {
        for (const SlowCandidate& candidate : level.kept) {
            if (candidate.time.stopped) continue;
            if (slowest == nullptr || seconds_of(candidate) >= seconds_of(*slowest))
                slowest = &candidate;
        }
    }
    return slowest;
}

std::vector<GrowthPoint> Climb::points() const {
    std::vector<GrowthPoint> points;
    for (const Level& level : levels_) {
        if (!level.kept.empty())
            points.push_back({level.kept.front().size, level.kept.front().time});
    }
    // A size that went in later may hold the same inputs as its neighbour.
    std::ranges::sort(points, {}, [](const GrowthPoint& point) {
        return std::pair(point.size, -point.time.seconds);
    });
    const auto repeated = std::ranges::unique(points, {}, &GrowthPoint::size);
    points.erase(repeated.begin(), repeated.end());
    return points;
}

}  // namespace ricochet
