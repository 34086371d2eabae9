#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "value/declarations/source_tokens.h"

namespace ricochet {

/// The different positive integers that a source spells outside its comments, the greatest first.
/// `1e9 + 7`, `1 << 20`, `10**9` and `0x3f` count by their values.
std::vector<std::int64_t> constants_in(std::string_view source, Dialect dialect);

}  // namespace ricochet
