// Only a rotation that starts where the nesting depth is lowest can be balanced, and either all
// of those are or none is. Checks one with a stack, and counts its outermost groups. O(n).
#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace {

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

int shallowest_position(const std::string& brackets) {
    int position = 0;
    int lowest = 0;
    int depth = 0;
    for (int at = 0; at < static_cast<int>(brackets.size()); ++at) {
        if (depth < lowest) {
            lowest = depth;
            position = at;
        }
        depth += openers.find(brackets[at]) == std::string_view::npos ? -1 : 1;
    }
    return position;
}

}  // namespace

int solution(std::string brackets) {
    std::ranges::rotate(brackets, brackets.begin() + shallowest_position(brackets));
    std::string awaited;
    int groups = 0;
    for (const char bracket : brackets) {
        const std::size_t kind = openers.find(bracket);
        if (kind != std::string_view::npos) {
            awaited.push_back(closers[kind]);
            continue;
        }
        if (awaited.empty() || awaited.back() != bracket) return 0;
        awaited.pop_back();
        if (awaited.empty()) ++groups;
    }
    return awaited.empty() ? groups : 0;
}
