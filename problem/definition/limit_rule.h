#pragma once

#include <optional>

#include "runner/process/limits.h"

namespace ricochet {

struct Language;

/// How the stated limits apply on this machine.
enum class LimitRule : std::uint8_t {
    as_stated,
    doubled,   ///< as they were set on another machine
    baekjoon,  ///< doubled after that site's allowance for each language
};

/// The factor for limits that were set on another machine, with other versions of the compilers.
inline constexpr int limit_margin = 2;

/// What a case may use under a problem's stated limits. Where the language is not known, it gets
/// the most that any does.
Limits limits_by_rule(LimitRule rule, Seconds time, std::optional<std::uint64_t> memory,
                      const Language* language);

}  // namespace ricochet
