#pragma once

#include <optional>

#include "checker/slowest/meter.h"
#include "problem/sized_inputs.h"

namespace ricochet {

/// Where time grows exponentially on the pattern of these arguments, far smaller ones pass the time
/// limit too. This times short calls on a few cuts of the pattern, for at most `budget`, and goes
/// on from them to the size that should pass `limit`. Nothing if time does not grow so.
std::optional<Arguments> smaller_with_exponential_time(const Arguments& arguments,
                                                       const SizedInputs& inputs, Meter& meter,
                                                       Seconds limit, Seconds budget);

}  // namespace ricochet
