#include "tests/solutions/arbitrary_board.h"

#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "board/transform.h"
#include "board/write.h"
#include "solutions/slide.h"

namespace ricochet {
namespace {

Board random_board(Size size, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const auto below = [&](std::size_t bound) { return static_cast<int>(random() % bound); };
    constexpr std::array percents{0, 1, 2, 5, 10, 15, 20, 25, 30, 35, 50, 70};
    const int percent = percents[below(percents.size())];
    std::string cells(size.cells(), open_cell);
    for (char& cell : cells) cell = below(100) < percent ? obstacle_cell : open_cell;
    const int start = below(cells.size());
    const int goal = (start + 1 + below(cells.size() - 1)) % size.cells();
    cells[start] = start_cell;
    cells[goal] = goal_cell;
    Board anywhere(size, cells);
    if (below(4) == 0) return anywhere;

    // Most goals are out of reach, so move this one to the end of a random walk.
    Position robot = anywhere.find(start_cell);
    for (int moves = below(200); moves >= 0; --moves) {
        robot = slide(anywhere, robot, directions[below(directions.size())]);
    }
    if (anywhere.at(robot) != open_cell) return anywhere;
    std::swap(cells[goal], cells[robot.row * size.columns + robot.column]);
    return {size, cells};
}

std::vector<Board> without_a_row(const Board& board) {
    std::vector<Board> boards;
    for (int row = 0; board.rows() > min_side && row < board.rows(); ++row) {
        if (board.row(row).find_first_of("RG") != std::string_view::npos) continue;
        boards.emplace_back(
            Size{board.rows() - 1, board.columns()},
            std::string(board.cells()).erase(row * board.columns(), board.columns()));
    }
    return boards;
}

rc::Seq<Board> simpler_boards(const Board& board) {
    const auto is_obstacle = [=](int cell) { return board.cells()[cell] == obstacle_cell; };
    const auto opened = [=](int cell) {
        return Board(board.size(), std::string(board.cells()).replace(cell, 1, 1, open_cell));
    };
    return rc::seq::concat(
        rc::seq::fromContainer(without_a_row(board)),
        rc::seq::map(rc::seq::fromContainer(without_a_row(transposed(board))), &transposed),
        rc::seq::map(rc::seq::filter(rc::seq::range(0, board.size().cells()), is_obstacle),
                     opened));
}

/// `inRange` alone grows with RapidCheck's size, and would seldom give the largest sides.
rc::Gen<int> any_side() {
    return rc::gen::oneOf(rc::gen::element(3, 63, 64, 65, 100), rc::gen::inRange(min_side, 16),
                          rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min_side, max_side)));
}

}  // namespace

rc::Gen<Board> any_board(Size size) {
    const auto seeds = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
    const auto build = [=](std::uint64_t seed) { return random_board(size, seed); };
    return rc::gen::shrink(rc::gen::noShrink(rc::gen::map(seeds, build)), &simpler_boards);
}

rc::Gen<Board> any_board() {
    const auto sizes = rc::gen::noShrink(rc::gen::construct<Size>(any_side(), any_side()));
    return rc::gen::mapcat(sizes, [](Size size) { return any_board(size); });
}

void showValue(const Board& board, std::ostream& out) {
    out << write_board(board);
}

}  // namespace ricochet
