// Each letter passes over the words that have an earlier vowel in its place, and adds one for the
// prefix that it ends. O(length).

#include <string>
#include <string_view>

int solution(const std::string& word) {
    constexpr std::string_view vowels = "AEIOU";
    int words_per_vowel = 1 + 5 + 25 + 125 + 625;
    int position = 0;
    for (const char letter : word) {
        position += static_cast<int>(vowels.find(letter)) * words_per_vowel + 1;
        words_per_vowel /= 5;
    }
    return position;
}
