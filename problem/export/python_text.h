#pragma once

#include "value/constraints/constraints.h"
#include "value/input_format/input_format.h"

namespace ricochet {

// A problem's notation and constraints as Python, for the code in python/.

std::string python_string(std::string_view text);

/// Defines `LAYOUT` for layout.py.
std::string layout_in_python(const InputFormat& format);

/// Defines `CONDITIONS` for conditions.py: pairs of a line's text and its `Formula`, which reads
/// the input from the dictionary `v`. Those about the answer are left out.
std::string conditions_in_python(const Constraints& constraints);

}  // namespace ricochet
