#pragma once

#include <string_view>

#include "report/report.h"

namespace ricochet {

/// Raised only by a change that an older reader would misread. New fields leave it alone.
inline constexpr int report_format_version = 1;

/// Reads what `render_json` wrote. Throws InputError, which calls the file `name`.
Report parse_report(std::string_view text, std::string_view name);

/// The grid that JSON leaves out of a drawing: the first argument, if that is an array of strings.
std::vector<std::string> implied_grid(const Arguments& arguments);

}  // namespace ricochet
