#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "value/signature.h"

namespace ricochet {

/// The signature that a Java, Kotlin, C++, C or annotated Python solution declares: that of
/// `solution`, or else of the one public method of `class Solution`. Nothing if there is no such
/// function or it leaves a type out. Throws InputError for a type that is not supported, such as
/// a linked list. `extension` is in lower case, with its dot.
std::optional<Signature> declared_signature(std::string_view source, std::string_view extension);

/// The name of that function, with or without types. Empty if there is none.
std::string declared_function_name(std::string_view source, std::string_view extension);

}  // namespace ricochet
