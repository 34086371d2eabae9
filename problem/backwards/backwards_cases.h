#pragma once

#include "problem/backwards/backwards_validator.h"
#include "problem/input_source.h"

namespace ricochet {

// The parts of a suite and of a stream that a validator makes when it runs backwards.

std::vector<Case> small_backwards_cases(const BackwardsValidator& validator);
/// Up to the validator's limits, lightest first.
std::vector<Case> large_backwards_cases(const BackwardsValidator& validator);
/// Throws InputError for a family that there is not.
Cases backwards_stream(const BackwardsValidator& validator, const Stream& stream);
/// The shortest first.
std::vector<Case> smallest_backwards_cases(const BackwardsValidator& validator);
/// The case cut to lower sizes, and then its text edited and repaired.
Cases smaller_backwards_cases(const BackwardsValidator& validator, const Case& test_case);

}  // namespace ricochet
