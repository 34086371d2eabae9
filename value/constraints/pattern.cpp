#include "value/constraints/pattern.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "value/constraints/pattern_counting.h"
#include "value/constraints/pattern_syntax.h"

namespace ricochet {
namespace {

/// RE2's limit on a count, and on the product of nested counts.
constexpr std::size_t max_re2_count = 1000;

// NOLINTBEGIN(misc-no-recursion): groups nest, to a limited depth

/// Spells a pattern for RE2, and relaxes the counts that it would refuse.
struct RelaxedSource {
    std::string text;
    std::size_t exact_below = PatternNode::unbounded;

    /// Returns the greatest product of nested counts within `node`.
    std::size_t append(const PatternNode& node) {
        if (node.kind == PatternNode::Kind::characters) {
            text += '[';
            for (const auto [first, last] : node.ranges) {
                text += fmt::format(R"(\x{{{:x}}}-\x{{{:x}}})", std::uint32_t{first},
                                    std::uint32_t{last});
            }
            text += ']';
            return 1;
        }
        std::size_t product = 1;
        text += "(?:";
        for (const PatternNode& child : node.children) {
            if (node.kind == PatternNode::Kind::choice && &child != node.children.data())
                text += '|';
            product = std::max(product, append(child));
        }
        text += ')';
        if (node.kind != PatternNode::Kind::repeat) return product;
        return product * append_count(node, max_re2_count / product);
    }

    std::size_t append_count(const PatternNode& node, std::size_t allowed) {
        if (node.most <= allowed) {
            text += fmt::format("{{{},{}}}", node.least, node.most);
            return std::max<std::size_t>(node.most, 1);
        }
        const std::size_t least = node.least <= allowed ? node.least : 1;
        if (least < node.least) exact_below = 0;
        if (node.most < exact_below) exact_below = node.most + 1;
        text += fmt::format("{{{},}}", least);
        return std::max<std::size_t>(least, 1);
    }
};

// NOLINTEND(misc-no-recursion)

}  // namespace

Pattern::Pattern(std::string_view source) : root_(parse_pattern(source)) {
    RelaxedSource relaxed;
    relaxed.append(root_);
    exact_below_ = relaxed.exact_below;
    relaxed_ = std::make_shared<const RE2>(relaxed.text, RE2::Quiet);
    if (!relaxed_->ok()) throw PatternError(0, "this pattern is too large; split it over lines");
}

bool Pattern::matches(std::string_view text) const {
    return RE2::FullMatch({text.data(), text.size()}, *relaxed_) &&
           (text.size() < exact_below_ || matches_by_counting(root_, text));
}

}  // namespace ricochet
