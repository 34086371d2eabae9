#pragma once

#include <cstddef>
#include <limits>
#include <string>

#include "report/report.h"

namespace ricochet {

/// The length of the longest row.
std::size_t count_columns(const Drawing& drawing);

/// The grid with the path's first `most_moves` moves, as numbered stops and in words.
/// Every line is indented and ends with a newline.
std::string draw_text(const Drawing& drawing,
                      std::size_t most_moves = std::numeric_limits<std::size_t>::max());

/// A standalone SVG image of the grid and the path.
std::string draw_svg(const Drawing& drawing);

}  // namespace ricochet
