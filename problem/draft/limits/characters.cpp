#include "problem/draft/limits/characters.h"

#include <re2/re2.h>
#include <algorithm>
#include <array>
#include <cctype>

namespace ricochet {

std::string character_class(const std::string& list) {
    static const std::string latin = "(?:영문자? ?|영어 ?|영)?(?:알파벳 ?)?";
    // A word before a quoted character only says of what kind that is.
    static const RE2 literal("(?:" + latin +
                             R"re((?:[대소]?문자|숫자) )?(?:"([ -~])"|'([ -~])'|([\dA-Z]\b)))re");
    static const std::array<std::pair<RE2, const char*>, 6> words{{
        {latin + "(?:대/?소문자|대, ?소문자)", "a-zA-Z"},
        {latin + "소문자", "a-z"},
        {latin + "대문자", "A-Z"},
        {"(?:영문 ?|영어 ?)?알파벳|영문자", "a-zA-Z"},
        {"숫자", "0-9"},
        {R"(공백 ?(?:문자)?(?:\(["'] ["']\))?)", " "},
    }};
    static const RE2 separator(
        "들?(?:, ?(?:그리고 |또는 )?| ?(?:와|과|이?나|또는|혹은|및|그리고) |$)");
    std::string characters;
    for (re2::StringPiece rest = list; !rest.empty();) {
        std::array<std::string, 3> spellings;
        if (RE2::Consume(&rest, literal, spellings.data(), &spellings[1], &spellings[2])) {
            const char character = std::ranges::max(spellings).front();
            if (character == '"' || character == '\\' || character == '\'') return {};
            if (std::ispunct(character) != 0) characters += '\\';
            characters += character;
        } else {
            const auto* word = std::ranges::find_if(
                words, [&](const auto& each) { return RE2::Consume(&rest, each.first); });
            if (word == words.end()) return {};
            characters += word->second;
        }
        if (!RE2::Consume(&rest, separator)) return {};
    }
    return characters.empty() ? "" : '[' + characters + ']';
}

}  // namespace ricochet
