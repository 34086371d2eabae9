#include "generator/hints.h"

#include "generator/stops.h"

namespace ricochet {

std::string hint_for(const Board& board, const Observation& failure,
                     const Experiment& /*experiment*/) {
    const Draft draft = draft_of(board);
    const int touch = first_touches(draft, find_stops(draft))[draft.index(board.find(goal_cell))];
    return failure.answer == touch ? "this is the answer of a solver that stops on G in passing" : "";
}

}  // namespace ricochet
