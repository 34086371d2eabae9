// Tries every block width, and measures the runs of equal blocks in place. O(n^2).

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace {

std::size_t compressed_length(std::string_view text, std::size_t width) {
    std::size_t length = 0;
    while (!text.empty()) {
        const std::string_view block = text.substr(0, width);
        int repeats = 0;
        for (; text.starts_with(block); ++repeats) text.remove_prefix(block.size());
        length += block.size();
        if (repeats > 1) length += std::to_string(repeats).size();
    }
    return length;
}

}  // namespace

int solution(const std::string& text) {
    std::size_t shortest = text.size();
    for (std::size_t width = 1; width <= text.size() / 2; ++width) {
        shortest = std::min(shortest, compressed_length(text, width));
    }
    return static_cast<int>(shortest);
}
