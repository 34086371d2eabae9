#include "base/spelling.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

namespace ricochet {
namespace {

/// Levenshtein's distance, except that a change costs as much as a removal and an insertion. This
/// keeps a short name from being near to everything.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t cost =
                letter == to[at - 1] ? diagonal : std::min(row[at], row[at - 1]) + 1;
            diagonal = std::exchange(row[at], cost);
        }
    }
    return row.back();
}

}  // namespace

std::string_view nearest_name(std::string_view name, std::span<const std::string_view> known) {
    const auto comparable = [](std::string_view text) {
        return lower_case(std::string(text.substr(0, 100)));
    };
    const auto nearest = std::ranges::min_element(known, {}, [&](std::string_view candidate) {
        return edit_distance(comparable(name), comparable(candidate));
    });
    return nearest == known.end() ? std::string_view() : *nearest;
}

}  // namespace ricochet
