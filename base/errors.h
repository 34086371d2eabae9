#pragma once

#include <stdexcept>

namespace ricochet {

/// Bad usage or input: exit code 2. Any other exception is a fault of the harness: exit code 3.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The harness or the machine failed. Never turned into a verdict.
struct HarnessError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace ricochet
