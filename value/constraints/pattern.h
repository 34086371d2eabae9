#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

namespace ricochet {

/// The right side of `matches` as a tree, from which the generator builds strings.
struct PatternNode {  // NOLINT(misc-no-recursion): groups nest
    enum class Kind : std::uint8_t {
        characters,  ///< one code point within `ranges`
        sequence,    ///< each of `children` in turn; none matches the empty string
        choice,      ///< one of `children`
        repeat,      ///< the only child, from `least` to `most` times
    };
    struct Range {
        char32_t first = 0;
        char32_t last = 0;
    };
    static constexpr std::size_t unbounded = std::numeric_limits<std::size_t>::max();

    Kind kind = Kind::sequence;
    std::vector<Range> ranges;  ///< sorted and disjoint; a negated class is stored complemented
    std::vector<PatternNode> children;
    std::size_t least = 0;
    std::size_t most = 0;
};

/// A pattern that a whole string must match. Safe to use from many threads.
class Pattern {
public:
    const PatternNode& root() const { return root_; }
    bool matches(std::string_view text) const;

private:
    PatternNode root_;
};

}  // namespace ricochet
