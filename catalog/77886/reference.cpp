// Takes out every 110 with a stack, and puts them all back after the last zero. O(length).

#include <cstddef>
#include <string>
#include <vector>

std::vector<std::string> solution(std::vector<std::string> texts) {
    for (std::string& text : texts) {
        std::string rest;
        std::string taken;
        for (const char digit : text) {
            rest += digit;
            if (!rest.ends_with("110")) continue;
            rest.resize(rest.size() - 3);
            taken += "110";
        }
        const std::size_t zero = rest.rfind('0');
        text = rest.insert(zero == std::string::npos ? 0 : zero + 1, taken);
    }
    return texts;
}
