#include "board/read.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "board/lines.h"
#include "board/quoted_rows.h"
#include "board/titles.h"

namespace ricochet {
namespace {

/// Two numbers and nothing else, as in `5 7` or `5x7`.
std::optional<Size> as_size_line(const Line& line) {
    std::string text = line.text;
    const std::size_t first = text.find_first_not_of(" \"");
    if (first == std::string::npos || !std::isdigit(static_cast<unsigned char>(text[first])) ||
        text.find_first_not_of("0123456789 ,;|\"xX*") != std::string::npos) {
        return std::nullopt;
    }
    std::ranges::replace_if(text, [](char c) { return c < '0' || c > '9'; }, ' ');
    std::istringstream numbers(text);
    Size size;
    std::string more;
    if (numbers >> size.rows >> size.columns && !(numbers >> more)) return size;
    return std::nullopt;
}

struct SizeLine {
    int number = 0;
    Size size;
};

/// Removes the size line, if one comes before every undamaged row.
std::optional<SizeLine> take_size_line(std::vector<Line>& lines) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (only_cells(without_separators(line->text))) break;
        if (const std::optional<Size> size = as_size_line(*line)) {
            const SizeLine found{line->number, *size};
            lines.erase(line);
            return found;
        }
    }
    return std::nullopt;
}

/// Never the byte itself where a terminal could act on it.
std::string describe(char character) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte >= 0x80) return "a character outside ASCII";
    if (std::iscntrl(byte)) return fmt::format("the control character 0x{:02X}", byte);
    return fmt::format("`{}`", character);
}

void check_row(const Line& row, int width, bool first) {
    const auto stray = std::ranges::find_if_not(row.text, is_cell);
    if (stray != row.text.end()) {
        throw LineError{row.number,
                        fmt::format("stray character: cell {} is {}, but a cell is one of . D R G",
                                    stray - row.text.begin() + 1, describe(*stray))};
    }
    if (std::ssize(row.text) != width) {
        throw LineError{row.number, fmt::format("this row has {} cell{}, but the rows {} have {}",
                                                row.text.size(), row.text.size() == 1 ? "" : "s",
                                                first ? "below" : "above", width)};
    }
}

void check_one(std::span<const Line> rows, char cell, std::string_view role) {
    const Line* first = nullptr;
    for (const Line& row : rows) {
        for (auto count = std::ranges::count(row.text, cell); count > 0; --count) {
            if (first != nullptr) {
                throw LineError{row.number,
                                fmt::format("a second {} (the first is on line {}); a file holds "
                                            "one board, with exactly one {}",
                                            cell, first->number, role)};
            }
            first = &row;
        }
    }
    if (first == nullptr) {
        throw LineError{rows.front().number,
                        fmt::format("this board has no {}; it needs exactly one {}", cell, role)};
    }
}

void check_size(std::span<const Line> rows, Size size, const std::optional<SizeLine>& stated) {
    if (stated && stated->size != size) {
        const bool swapped = stated->size == Size{size.columns, size.rows};
        throw LineError{stated->number,
                        fmt::format("the size line says {}, but the board is {}{}",
                                    to_string(stated->size), to_string(size),
                                    swapped ? "; write the rows first, then the columns" : "")};
    }
    const auto check_side = [](int number, int side, std::string_view unit) {
        if (side >= min_side && side <= max_side) return;
        throw LineError{number, fmt::format("a board has {} to {} {}, but this one has {}",
                                            min_side, max_side, unit, side)};
    };
    check_side(rows[std::min(size.rows - 1, max_side)].number, size.rows, "rows");
    check_side(rows.front().number, size.columns, "columns");
}

/// The first sign of another board, which explains more than the errors that it would cause.
void check_no_second_size_line(std::span<const Line> lines, const SizeLine& first) {
    const auto second = std::ranges::find_if(
        lines, [&](const Line& line) { return line.number > first.number && as_size_line(line); });
    if (second != lines.end()) {
        throw LineError{second->number, "a second size line; a file holds one board"};
    }
}

Board parse(std::string_view text) {
    std::vector<Line> lines = plain_lines(text);
    if (lines.empty()) throw LineError{1, "no board: the input is empty"};
    const int first_line = lines.front().number;
    const std::optional<SizeLine> stated = take_size_line(lines);
    if (stated) check_no_second_size_line(lines, *stated);

    std::vector<Line> rows = quoted_rows(lines);
    if (rows.empty()) rows = without_titles(lines);
    if (rows.empty()) throw LineError{first_line, "no board: expected rows made of . D R G"};

    const Size size{static_cast<int>(rows.size()), usual_width(rows)};
    std::string cells;
    for (Line& row : rows) {
        check_row(row, size.columns, cells.empty());
        for (char& cell : row.text) cell = static_cast<char>(std::toupper(cell));
        cells += row.text;
    }
    check_size(rows, size, stated);
    check_one(rows, start_cell, "start");
    check_one(rows, goal_cell, "goal");
    return {size, cells};
}

}  // namespace

Board read_board(std::string_view text, std::string_view name) {
    if (text.size() > max_board_bytes) {
        throw InvalidBoard(fmt::format(
            "{}: the input is over 1 MiB, too large for a board; is it the right file?", name));
    }
    if (text.find('\0') != std::string_view::npos) {
        throw InvalidBoard(fmt::format(
            "{}:1: the input has NUL bytes, so it is UTF-16 or binary; save it as UTF-8", name));
    }
    try {
        return parse(text);
    } catch (const LineError& error) {
        throw InvalidBoard(fmt::format("{}:{}: {}", name, error.number, error.cause));
    }
}

Board read_board(std::istream& input, std::string_view name) {
    std::string text(max_board_bytes + 1, '\0');
    input.read(text.data(), std::ssize(text));
    if (input.bad()) throw InvalidBoard(fmt::format("{}: cannot be read; is it a file?", name));
    text.resize(input.gcount());
    return read_board(text, name);
}

}  // namespace ricochet
