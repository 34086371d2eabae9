#pragma once

#include <string>
#include <string_view>
#include <vector>

// Just enough reading of C and C++ to choose how to call a function. The compiler checks the call.

namespace ricochet {

/// How a source declares the function of one name.
struct Outline {
    bool is_free = false;
    bool is_in_solution_class = false;
    /// Of the last free function: its parameters as they are written, without comments.
    std::vector<std::string> parameters;
};

Outline outline_of(std::string_view source, std::string_view function);

}  // namespace ricochet
