#pragma once

#include <functional>

#include "value/signature.h"
#include "value/value.h"

namespace ricochet {

/// Converts arguments, which is not timed, and returns the call, which is.
using PrepareCall = std::function<std::function<Value()>(const Arguments&)>;

/// Makes this process a driver for a function compiled into it, until the requests end.
void serve(const Signature& signature, const PrepareCall& prepare);

}  // namespace ricochet
