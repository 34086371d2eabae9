#pragma once

#include <vector>

namespace ricochet {

template <typename Item>
std::vector<Item> joined(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace ricochet
