#include "board/board.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace ricochet {
namespace {

void check_size(Size size) {
    const auto [shorter, longer] = std::minmax(size.rows, size.columns);
    if (shorter < min_side || longer > max_side) {
        throw InvalidBoard(fmt::format("a board has {} to {} rows and columns, not {}", min_side,
                                       max_side, to_string(size)));
    }
}

bool parse_side(std::string_view text, int& side) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), side);
    return error == std::errc{} && end == text.end();
}

}  // namespace

Board::Board(Size size, std::string cells) : size_(size), cells_(std::move(cells)) {
    check_size(size);
    if (std::ssize(cells_) != size.cells()) {
        throw InvalidBoard(fmt::format("{} cells do not fill {}", cells_.size(), to_string(size)));
    }
    int starts = 0;
    int goals = 0;
    int others = 0;
    for (const char cell : cells_) {
        starts += cell == start_cell;
        goals += cell == goal_cell;
        others += cell == open_cell || cell == obstacle_cell;
    }
    if (starts + goals + others != size.cells()) throw InvalidBoard("a cell is one of . D R G");
    if (starts != 1 || goals != 1) {
        throw InvalidBoard(
            fmt::format("a board has one R and one G, not {} and {}", starts, goals));
    }
}

Board Board::from_rows(std::span<const std::string> rows) {
    const std::size_t columns = rows.empty() ? 0 : rows.front().size();
    std::string cells;
    cells.reserve(rows.size() * columns);
    for (const std::string& row : rows) {
        if (row.size() != columns) throw InvalidBoard("the rows differ in length");
        cells += row;
    }
    return {{static_cast<int>(rows.size()), static_cast<int>(columns)}, std::move(cells)};
}

Position Board::find(char cell) const {
    const int index = static_cast<int>(cells_.find(cell));
    return {index / columns(), index % columns()};
}

std::vector<std::string> Board::to_rows() const {
    std::vector<std::string> result;
    result.reserve(rows());
    for (int index = 0; index < rows(); ++index) result.emplace_back(row(index));
    return result;
}

std::string to_string(Size size) {
    return fmt::format("{}x{}", size.rows, size.columns);
}

Size parse_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    Size size;
    if (cross == std::string_view::npos || !parse_side(text.substr(0, cross), size.rows) ||
        !parse_side(text.substr(cross + 1), size.columns)) {
        throw InvalidBoard(fmt::format("`{}` is no size; write ROWSxCOLUMNS, as in 7x9", text));
    }
    check_size(size);
    return size;
}

}  // namespace ricochet
