#pragma once

#include <string>
#include <vector>

#include "runner/build/builder.h"

namespace ricochet {

/// The flags with which a program that loads sanitized code is linked.
std::vector<std::string> sanitizer_link_flags();

/// Throws HarnessError unless programs that `compiler` builds with the sanitizers start reliably
/// on this machine, and can have the stack that a case under `limits` needs then.
void require_sanitizers(Builder& builder, const Toolchain& compiler, const Limits& limits);

}  // namespace ricochet
