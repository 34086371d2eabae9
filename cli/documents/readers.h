#pragma once

#include "cli/documents/document.h"

namespace ricochet {

/// The text keeps the line numbers that it has in the document.
std::optional<EmbeddedSolution> solution_in_markdown(std::string_view text,
                                                     std::string_view function);

/// In Python, the text has the other cells too. Throws InputError, with `name`.
std::optional<EmbeddedSolution> solution_in_notebook(std::string_view text, std::string_view name,
                                                     std::string_view function);

/// ".py" for "Python3"; empty for a language that is not supported.
std::string extension_for_language(std::string_view name);

bool defines_function(std::string_view code, std::string_view extension, std::string_view function);

}  // namespace ricochet
