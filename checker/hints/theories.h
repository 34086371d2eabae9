#pragma once

#include <string>

#include "checker/hints/evidence.h"

// What can be told of a failure on any problem. Each function returns its hint only if several
// trials confirm it and none contradicts it, as no hint beats a wrong one.

namespace ricochet {

/// The right answer is the last line that it printed.
std::string printed_answer_hint(Evidence& evidence);
/// It returns the right answer wrapped to 32 bits.
std::string wrapped_answer_hint(Evidence& evidence);
/// Whenever it fails, it is one too high, or always one too low.
std::string off_by_one_hint(Evidence& evidence);
/// Whenever it fails, it returns the right items in another order.
std::string wrong_order_hint(Evidence& evidence);
/// It fails only with duplicates, only at a bound, or only from some size on.
std::string failing_inputs_hint(Evidence& evidence);

}  // namespace ricochet
