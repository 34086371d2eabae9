// Anneals a board for one score, and prints it. The boards in generator/boards/cores come from this
// program; docs/suite.md has the commands.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "board/write.h"
#include "generator/boards/drafts/scores.h"

namespace ricochet {
namespace {

struct Aim {
    std::string_view name;
    Score score;
    int percent;    ///< of obstacles to begin with
    int tolerance;  ///< the greatest loss that a first step may bring, in 1024ths of the score
    /// For a small score, in place of `tolerance`: one step in so many may lose one point.
    int steps_per_loss = 0;
};

// Routes multiply, so a step that loses any loses about half.
constexpr auto aims = std::to_array<Aim>({
    {"routes", most_routes, 25, 640},
    {"width", widest_level, 15, 4},
    {"queue", longest_queue, 15, 0, 30},
});

Draft changed_a_little(Draft draft, Random& random) {
    const Position cell = any_cell(draft.size, random);
    draft.toggle(cell);
    if (random.one_in(2)) draft.toggle(stepped(cell, random.pick(directions)));
    if (random.one_in(50)) draft.move_start(cell);
    return draft;
}

/// Annealing at one temperature. Returns the best draft that it meets.
Draft best_met(const Aim& aim, Size size, int steps, Random& random) {
    Draft draft = scattered(size, aim.percent, random);
    Draft best = draft;
    std::int64_t score = 0;
    std::int64_t best_score = 0;
    for (int step = 0; step < steps; ++step) {
        const Draft changed = changed_a_little(draft, random);
        const std::int64_t changed_score = aim.score(find_stops(changed));
        if (changed_score < score - (random.one_in(aim.steps_per_loss) ? 1 : 0)) continue;
        draft = changed;
        score = changed_score;
        if (score <= best_score) continue;
        best = draft;
        best_score = score;
    }
    fmt::print(stderr, "{}: {}\n", aim.name, best_score);
    return best;
}

/// Like hill climbing, but it accepts small losses, less and less.
Draft annealed(const Aim& aim, Size size, int steps, Random& random) {
    Draft draft = scattered(size, aim.percent, random);
    std::int64_t score = 0;
    for (int left = steps; left > 0; --left) {
        const Draft changed = changed_a_little(draft, random);
        const std::int64_t changed_score = aim.score(find_stops(changed));
        const std::int64_t share = std::int64_t{random.below(aim.tolerance)} * left / steps;
        const std::int64_t allowed = score / 1024 * share + score % 1024 * share / 1024;
        if (changed_score < score - allowed) continue;
        draft = changed;
        score = changed_score;
    }
    fmt::print(stderr, "{}: {}\n", aim.name, score);
    return draft;
}

}  // namespace
}  // namespace ricochet

int main(int argc, char** argv) try {
    using namespace ricochet;
    const auto* const aim = std::ranges::find(aims, argc == 5 ? argv[1] : "", &Aim::name);
    if (aim == aims.end()) {
        fmt::print(stderr, "usage: ricochet-anneal routes|width|queue ROWSxCOLUMNS STEPS SEED\n");
        return 2;
    }
    Random random(std::stoull(argv[4]), 0);
    const auto search = aim->steps_per_loss > 0 ? best_met : annealed;
    const Draft draft = search(*aim, parse_size(argv[2]), std::stoi(argv[3]), random);
    fmt::print("{}", write_board(with_farthest_goal(draft)));
} catch (const std::exception& error) {
    fmt::print(stderr, "ricochet-anneal: {}\n", error.what());
    return 2;
}
