#pragma once

#include <span>
#include <vector>

#include "board/lines.h"

namespace ricochet {

/// The rows of a board that is written as strings, as in `board = ["..R", ...]` in any language;
/// empty when it is not written so. Throws LineError.
std::vector<Line> quoted_rows(std::span<const Line> lines);

}  // namespace ricochet
