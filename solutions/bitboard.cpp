#include "solutions/bitboard.h"

#include "solutions/bitboard/find.h"
#include "solutions/bitboard/one_word.h"
#include "solutions/bitboard/probe.h"
#include "solutions/bitboard/search.h"
#include "solutions/variants.h"

namespace ricochet {
namespace {

/// A slide ends on a cell only if it comes from an open side and meets a blocked one.
bool can_stop_on(const Board& board, Position cell) {
    const auto blocked = [&](int down, int right) {
        const Position next{cell.row + down, cell.column + right};
        return !board.contains(next) || board.at(next) == obstacle_cell;
    };
    return blocked(-1, 0) != blocked(1, 0) || blocked(0, -1) != blocked(0, 1);
}

}  // namespace

int solve_bitboard(const Board& board) {
    if (bitboard::fits_one_word(board.size())) return bitboard::search_one_word(board);
    const Position goal = bitboard::find(board, goal_cell);
    if (!can_stop_on(board, goal)) return unreachable;
    if (const std::optional<int> answer = bitboard::probe(board, goal)) return *answer;
    return bitboard::search(board, bitboard::find(board, start_cell), goal);
}

}  // namespace ricochet
