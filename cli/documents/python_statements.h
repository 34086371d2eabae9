#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ricochet {

/// One statement at the top level of Python code, with all that is nested in it.
struct PythonStatement {
    std::string text;  ///< whole lines
    /// Its names and its other signs, one each, without comments and the insides of strings.
    std::vector<std::string> words;
};

/// Their texts add up to the code, and a newline if it ends without one.
std::vector<PythonStatement> top_level_statements(std::string_view code);

}  // namespace ricochet
