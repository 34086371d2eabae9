#pragma once

#include <span>

#include "value/value.h"

namespace ricochet {

/// One case for a submission. It points to values that the caller keeps.
struct Call {
    const Arguments* arguments = nullptr;
    /// Only its lengths are used, and only for C, whose returned arrays do not tell their own.
    const Value* expected = nullptr;
};

using Batch = std::span<const Call>;

}  // namespace ricochet
