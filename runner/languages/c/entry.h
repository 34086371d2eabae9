#pragma once

#include "runner/languages/native/native.h"

namespace ricochet {

/// Calls a C function in the site's form, or in LeetCode's if its parameters show that.
EntryCode c_entry(std::string_view source, const Signature& signature);

}  // namespace ricochet
