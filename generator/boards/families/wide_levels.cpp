// The part around the start of one annealed 100x100 board, on which the stops fan out so fast
// that over a thousand wait in the queue at once. Costs a climb.

#include <algorithm>
#include <utility>

#include "board/read.h"
#include "generator/boards/cores.h"
#include "generator/boards/drafts/climb.h"
#include "generator/boards/families/generators.h"

namespace ricochet {
namespace {

Draft cropped_around_start(const Draft& whole, Size size) {
    const int top = std::clamp(whole.start.row - size.rows / 2, 0, whole.size.rows - size.rows);
    const int left =
        std::clamp(whole.start.column - size.columns / 2, 0, whole.size.columns - size.columns);
    Draft part{size, {}, {whole.start.row - top, whole.start.column - left}};
    for (int row = top; row < top + size.rows; ++row) {
        part.cells.append(whole.cells, whole.index({row, left}), size.columns);
    }
    return part;
}

}  // namespace

Board generate_wide_levels(Size size, std::uint64_t seed, std::uint64_t index) {
    static const Draft core = draft_of(read_board(embedded::width_100x100_txt, "core"));
    Random random(seed, index);
    Draft draft = cropped_around_start(core, size);
    climb(draft, widest_level, random);
    return turned(with_farthest_goal(std::move(draft)), size, random);
}

}  // namespace ricochet
