#pragma once

#include <string>

namespace ricochet {

/// The class of a pattern for a Korean list of characters, such as `영소문자와 공백` or `"A", "B"`.
/// Empty unless every item is understood.
std::string character_class(const std::string& list);

}  // namespace ricochet
