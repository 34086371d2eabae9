#pragma once

#include <istream>
#include <string>

namespace ricochet {

/// Reads the edits that come next in `lines`, and returns `source` with them made. An edit is:
///
///     - text that occurs once in the source
///     + what takes its place, on any number of such lines
///
/// Throws, with `name` in the message, if the text does not occur exactly once.
std::string apply_edits(std::istream& lines, std::string source, const std::string& name);

}  // namespace ricochet
