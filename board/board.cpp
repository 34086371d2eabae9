#include "board/board.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

namespace ricochet {
namespace {

// A word holds three counts of 16 bits, so that one sum checks all cells without a branch.
constexpr std::uint64_t one_start = 1;
constexpr std::uint64_t one_goal = one_start << 16;
constexpr std::uint64_t one_other = one_goal << 16;
constexpr auto count_of_cell = [] {
    std::array<std::uint64_t, 256> counts{};
    counts.fill(one_other);
    counts[open_cell] = counts[obstacle_cell] = 0;
    counts[start_cell] = one_start;
    counts[goal_cell] = one_goal;
    return counts;
}();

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
    std::uint64_t counts = 0;
    for (const unsigned char cell : cells_) counts += count_of_cell[cell];
    const auto starts = static_cast<std::uint16_t>(counts / one_start);
    const auto goals = static_cast<std::uint16_t>(counts / one_goal);
    if (counts >= one_other) throw InvalidBoard("a cell is one of . D R G");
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
