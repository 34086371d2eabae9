// Anneals a board for many shortest routes, and prints it. The boards in generator/cores
// come from this program; docs/suite.md has the commands.

#include <fmt/core.h>

#include <cstdint>
#include <exception>
#include <string>

#include "board/write.h"
#include "generator/scores.h"

namespace ricochet {
namespace {

/// Like hill climbing, but it accepts a loss of over half the routes at first, and none at last.
Draft annealed(Size size, int steps, Random& random) {
    Draft draft = scattered(size, 25, random);
    std::int64_t routes = 0;
    for (int left = steps; left > 0; --left) {
        Draft changed = draft;
        const Position cell = any_cell(size, random);
        changed.toggle(cell);
        if (random.one_in(2)) changed.toggle(stepped(cell, random.pick(directions)));
        if (random.one_in(50)) changed.move_start(cell);

        const std::int64_t changed_routes = most_routes(find_stops(changed));
        const std::int64_t loss_in_1024ths = std::int64_t{random.below(640)} * left / steps;
        const std::int64_t allowed =
            routes / 1024 * loss_in_1024ths + routes % 1024 * loss_in_1024ths / 1024;
        if (changed_routes < routes - allowed) continue;
        draft = changed;
        routes = changed_routes;
    }
    fmt::print(stderr, "{} shortest routes\n", routes);
    return draft;
}

}  // namespace
}  // namespace ricochet

int main(int argc, char** argv) try {
    using namespace ricochet;
    if (argc != 4) {
        fmt::print(stderr, "usage: ricochet-anneal ROWSxCOLUMNS STEPS SEED\n");
        return 2;
    }
    Random random(std::stoull(argv[3]), 0);
    const Draft draft = annealed(parse_size(argv[1]), std::stoi(argv[2]), random);
    fmt::print("{}", write_board(with_farthest_goal(draft)));
} catch (const std::exception& error) {
    fmt::print(stderr, "ricochet-anneal: {}\n", error.what());
    return 2;
}
