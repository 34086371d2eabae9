#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.h"

namespace ricochet {

inline constexpr int min_side = 3;
inline constexpr int max_side = 100;

inline constexpr char open_cell = '.';
inline constexpr char obstacle_cell = 'D';
inline constexpr char start_cell = 'R';
inline constexpr char goal_cell = 'G';

struct Size {
    int rows = 0;
    int columns = 0;

    constexpr int cells() const { return rows * columns; }
    bool operator==(const Size&) const = default;
};

struct Position {
    int row = 0;
    int column = 0;

    bool operator==(const Position&) const = default;
};

/// Text that is no board, or no size of one. The message names the cause.
struct InvalidBoard : InputError {
    using InputError::InputError;
};

/// A valid board: sides of 3 to 100, one `R` and one `G`. It holds its cells and nothing
/// derived from them, so that every solver starts from the same point.
class Board {
public:
    /// `cells` runs row by row. Throws InvalidBoard.
    Board(Size size, std::string cells);
    /// From the form that the site passes. Throws InvalidBoard.
    static Board from_rows(std::span<const std::string> rows);

    Size size() const { return size_; }
    int rows() const { return size_.rows; }
    int columns() const { return size_.columns; }
    std::string_view cells() const { return cells_; }
    std::string_view row(int index) const { return cells().substr(index * columns(), columns()); }
    char at(Position p) const { return cells_[p.row * columns() + p.column]; }
    bool contains(Position p) const {
        return p.row >= 0 && p.row < rows() && p.column >= 0 && p.column < columns();
    }
    /// Where `start_cell` or `goal_cell` is. Time O(nm).
    Position find(char cell) const;
    std::vector<std::string> to_rows() const;

    bool operator==(const Board&) const = default;

private:
    Size size_;
    std::string cells_;
};

/// "7x9"
std::string to_string(Size size);
/// The inverse of to_string. Throws InvalidBoard unless a board can have that size.
Size parse_size(std::string_view text);

}  // namespace ricochet
