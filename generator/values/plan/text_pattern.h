#pragma once

#include <cstdint>
#include <vector>

#include "generator/values/plan/domain.h"
#include "value/constraints/pattern.h"

namespace ricochet::inputs {

/// The code points that a string can hold in every language: no NUL and no surrogate.
Domain all_characters();

/// A part of a pattern, with the lengths and the characters of the strings that match it.
struct TextPattern {  // NOLINT(misc-no-recursion): groups nest
    explicit TextPattern(const PatternNode& node);

    /// Whether it allows any of its characters at any place, as `[a-z]{2,10}` does.
    bool is_uniform() const;
    Domain possible_lengths() const;

    PatternNode::Kind kind;
    std::vector<TextPattern> children;
    Interval repeats;
    Interval lengths;
    std::int64_t length_step = 0;  ///< any two lengths differ by a multiple of this
    Domain characters;
    Wide variety = 1;  ///< about how many strings match, counted up to a few
};

}  // namespace ricochet::inputs
