#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ricochet {

/// A piece of the input, and the number of the line that it stands on.
struct Line {
    int number = 0;
    std::string text;
};

/// What is wrong with the input. `read_board` adds the name of the file.
struct LineError {
    int number = 0;
    std::string cause;
};

/// The lines that say something, so no blank ones and no Markdown fences, with plain characters
/// in place of those that editors substitute.
std::vector<Line> plain_lines(std::string_view text);

/// In either case.
bool is_cell(char character);
bool only_cells(std::string_view text);

/// The text without its spaces, and without a separator that stands between all its cells.
std::string without_separators(std::string_view text);

}  // namespace ricochet
