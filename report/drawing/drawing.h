#pragma once

#include <cstddef>
#include <limits>
#include <string>

#include "report/formats.h"

namespace ricochet {

/// The length of the longest row.
std::size_t count_columns(const Drawing& drawing);

/// The grid with the path's first `most_moves` moves, as numbered stops and in words. Without a
/// path, the stops that can be reached are marked.
/// Every line is indented and ends with a newline.
std::string draw_text(const Drawing& drawing,
                      std::size_t most_moves = std::numeric_limits<std::size_t>::max(),
                      Style style = {});

/// What an answer says about a board, as in "2 moves"; empty for one that no board has.
std::string answer_in_words(const Value& answer, Style style);

/// A standalone SVG image of the grid and the path.
std::string draw_svg(const Drawing& drawing);

}  // namespace ricochet
