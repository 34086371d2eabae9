#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "board/board.h"

namespace ricochet {

/// An endless, seeded sequence of boards at every legal size. The boards of a released family
/// never change: a changed family gets a new name.
struct Family {
    std::string_view name;
    std::string_view description;
    std::string_view defeats;
    Board (*generate)(Size size, std::uint64_t seed, std::uint64_t index);
};

std::span<const Family> families();

/// Null when no family has that name.
const Family* find_family(std::string_view name);

}  // namespace ricochet
