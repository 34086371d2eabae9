#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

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

struct PatternError : std::runtime_error {
    std::size_t offset;  ///< of the fault, in bytes from the pattern's start

    PatternError(std::size_t at, const std::string& cause) : runtime_error(cause), offset(at) {}
};

/// A pattern that a whole string must match. Safe to use from many threads.
class Pattern {
public:
    /// Throws PatternError.
    explicit Pattern(std::string_view source);

    const PatternNode& root() const { return root_; }
    bool matches(std::string_view text) const;

private:
    PatternNode root_;
    /// RE2 refuses counts above 1,000, so here they have no upper end.
    std::shared_ptr<const re2::RE2> relaxed_;
    /// A text with fewer bytes than this cannot tell `relaxed_` from the pattern.
    std::size_t exact_below_ = PatternNode::unbounded;
};

}  // namespace ricochet
