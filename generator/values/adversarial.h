#pragma once

#include <string_view>

namespace ricochet {

/// Whether a family is built against the worst case of a standard algorithm. Its inputs are valid,
/// but a site's tests seldom hold one, so a timeout on it means less than one on any other.
constexpr bool is_adversarial(std::string_view family) {
    return family.starts_with("anti-");
}

}  // namespace ricochet
