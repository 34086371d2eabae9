#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ricochet {

/// The lines of a statement in HTML, Markdown or plain text, without markup and without the empty
/// ones. A table's row is one line with tabs between its cells, and a superscript follows `^`.
std::vector<std::string> statement_lines(std::string_view statement);

}  // namespace ricochet
