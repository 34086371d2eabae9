#pragma once

#include "runner/languages/native/native.h"

namespace ricochet {

/// Calls a free C++ function, or a method of `class Solution`.
EntryCode cpp_entry(std::string_view source, const Signature& signature);

}  // namespace ricochet
