#pragma once

#include <string>
#include <string_view>

#include "report/formats.h"

// GitHub's runner obeys a line of a log that starts with `::NAME::` after any white space, or that
// has `##[NAME]` anywhere. So one character of each is written as an escape.

namespace ricochet {

/// Whole lines. The escapes are those of JSON, or with `is_markup` those of XML and HTML, so a
/// program reads the same text as before.
std::string without_log_commands(std::string_view lines, bool is_markup = false);

/// Writes a report so, in whatever pieces the format makes it. A format that has commands of its
/// own must escape the rest itself.
void write_without_log_commands(const Format& format, const Report& report, Style style,
                                const Sink& sink);

}  // namespace ricochet
