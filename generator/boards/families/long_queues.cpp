// Small annealed boards on which a quarter to two fifths of all cells wait in the queue at once,
// a far greater share than on any large board. G is on one of those stops. Costs a climb.

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "board/read.h"
#include "board/transform.h"
#include "generator/boards/cores.h"
#include "generator/boards/drafts/climb.h"
#include "generator/boards/families/generators.h"

namespace ricochet {

Board generate_long_queues(Size size, std::uint64_t seed, std::uint64_t index) {
    constexpr std::array queue_cores{embedded::queue_5x5_txt, embedded::queue_7x5_txt,
                                     embedded::queue_7x7_txt, embedded::queue_8x8_txt,
                                     embedded::queue_9x9_txt, embedded::queue_12x12_txt};
    Random random(seed, index);
    std::vector<Draft> candidates{roomy_draft(size, random).draft};
    for (const std::string_view text : queue_cores) {
        const Board core = read_board(text, "core");
        for (const Board& turn : {core, transposed(core)}) {
            if (turn.rows() > size.rows || turn.columns() > size.columns) continue;
            candidates.push_back(surrounded(draft_of(turn), size, random));
        }
    }
    Draft draft = best_of(std::move(candidates), longest_queue);
    climb(draft, longest_queue, random);

    const std::vector<Stop> stops = find_stops(draft);
    const std::span<const Stop> waiting = longest_queue_of(stops);
    const Position goal = waiting[random.below(static_cast<int>(waiting.size()))].position;
    return with_goal(std::move(draft), goal);
}

}  // namespace ricochet
