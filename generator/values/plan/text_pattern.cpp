#include "generator/values/plan/text_pattern.h"

#include <numeric>

#include "base/unicode.h"

namespace ricochet::inputs {
namespace {

std::int64_t common_step(std::int64_t step, Wide difference) {
    return magnitude(difference) > INT32_MAX
               ? 1
               : std::gcd(step, static_cast<std::int64_t>(difference));
}

Wide variety_of(const TextPattern& pattern) {
    constexpr Wide most = 16;
    using Kind = PatternNode::Kind;
    Wide count = pattern.kind == Kind::sequence ? 1 : 0;
    if (pattern.kind == Kind::characters) count = pattern.characters.size();
    if (pattern.kind == Kind::repeat) count = pattern.repeats.high - pattern.repeats.low;
    for (const TextPattern& child : pattern.children)
        count = std::min(
            pattern.kind == Kind::sequence ? count * child.variety : count + child.variety, most);
    return std::clamp<Wide>(count, 1, most);
}

}  // namespace

Domain all_characters() {
    return Domain(std::vector<Interval>{{1, 0xD7FF}, {0xE000, last_code_point}});
}

// NOLINTBEGIN(misc-no-recursion): groups nest

TextPattern::TextPattern(const PatternNode& node)
    : kind(node.kind),
      repeats{node.least, node.most == PatternNode::unbounded ? infinity : Wide{node.most}},
      lengths{0, 0} {
    std::vector<Interval> ranges;
    ranges.reserve(node.ranges.size());
    for (const PatternNode::Range& range : node.ranges) ranges.push_back({range.first, range.last});
    characters = Domain(std::move(ranges));
    characters.intersect(all_characters());
    children.reserve(node.children.size());
    for (const PatternNode& child_node : node.children) {
        const TextPattern& child = children.emplace_back(child_node);
        characters.unite(child.characters);
        length_step = std::gcd(length_step, child.length_step);
        if (kind == PatternNode::Kind::choice && children.size() > 1) {
            length_step = common_step(length_step, child.lengths.low - lengths.low);
            lengths = {std::min(lengths.low, child.lengths.low),
                       std::max(lengths.high, child.lengths.high)};
        } else {
            lengths = {std::min(infinity, lengths.low + child.lengths.low),
                       std::min(infinity, lengths.high + child.lengths.high)};
        }
    }
    if (kind == PatternNode::Kind::characters) lengths = {1, 1};
    variety = variety_of(*this);
    if (kind == PatternNode::Kind::repeat) {
        if (!repeats.single()) length_step = common_step(length_step, lengths.low);
        lengths = {capped_product(lengths.low, repeats.low),
                   capped_product(lengths.high, repeats.high)};
    }
}

bool TextPattern::is_uniform() const {
    if (kind == PatternNode::Kind::characters) return true;
    if (children.size() != 1) return false;
    const TextPattern& only = children.front();
    return only.is_uniform() && (kind != PatternNode::Kind::repeat || only.lengths.single());
}

// NOLINTEND(misc-no-recursion)

Domain TextPattern::possible_lengths() const {
    Domain domain(lengths);
    if (length_step > 1) domain.keep_residue(length_step, lengths.low);
    return domain;
}

}  // namespace ricochet::inputs
