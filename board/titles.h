#pragma once

#include <span>
#include <vector>

#include "board/lines.h"

namespace ricochet {

/// The length that most of the undamaged rows have; 0 when there is none.
int usual_width(std::span<const Line> lines);

/// From the first line that may be a row to the last, without separators. A line in doubt is
/// kept, and so gets an error: to drop a damaged row would silently change the answer.
std::vector<Line> without_titles(std::span<const Line> lines);

}  // namespace ricochet
