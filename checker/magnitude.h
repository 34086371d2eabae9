#pragma once

#include "problem/case.h"

namespace ricochet {

/// The greatest absolute value in it; 0 if it has no numbers.
double greatest_number(const Value& value);
double greatest_input_number(const Case& test_case);

/// Whether it has as many items, and in each argument a number as great.
bool is_as_large(const Case& one, const Case& other);

}  // namespace ricochet
