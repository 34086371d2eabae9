#include "problem/recognition/words.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/text.h"
#include "base/unicode.h"

namespace ricochet {
namespace {

using Script = NameWord::Script;

/// These may be joined to a title without a space. A longer one stands before its own ending.
constexpr auto joined_decorations = std::to_array<std::string_view>(
    {"프로그래머스", "코딩테스트", "카카오",   "인턴십", "인턴",     "레벨",     "단계",
     "연습",         "문제",       "다시풀기", "재풀이", "풀이",     "다시",     "복습",
     "정답",         "오답",       "실패",     "성공",   "시간초과", "완전탐색", "이분탐색",
     "동적계획법",   "탐욕법",     "그리디",   "그래프", "해시",     "스택"});
constexpr auto lone_decorations = std::to_array<std::string_view>(
    {"차", "번", "주차", "일차", "회차", "번째", "큐", "힙", "구현"});

std::optional<Script> script_of(char32_t code) {
    if (code >= '0' && code <= '9') return Script::digits;
    if ((code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z')) return Script::latin;
    if (code >= U'가' && code <= U'힣') return Script::hangul;
    return {};
}

std::vector<NameWord> runs_of(std::string_view name) {
    const std::string composed = compatibility_form(name);
    std::vector<NameWord> words;
    std::string separator;
    int brackets = 0;
    char32_t previous = 0;
    for (std::string_view rest = composed; !rest.empty();) {
        const char32_t code = take_code_point(rest);
        const std::optional<Script> script = script_of(code);
        const bool is_camel_hump = previous >= 'a' && previous <= 'z' && code >= 'A' && code <= 'Z';
        if (script && (script != script_of(previous) || is_camel_hump)) {
            words.push_back({{}, *script, std::exchange(separator, {}), brackets > 0});
        }
        append_code_point(script ? words.back().text : separator, code);
        if (code == '[' || code == '(') ++brackets;
        if (code == ']' || code == ')') --brackets;
        previous = code;
    }
    return words;
}

/// Appends a word, with the decorations at its ends as words of their own.
void append_split(NameWord word, std::vector<NameWord>& words) {
    const auto decoration_like = [&](std::string_view text, std::string separator) {
        return NameWord{std::string(text), Script::hangul, std::move(separator), word.is_bracketed,
                        true};
    };
    const auto find = [&](auto has) { return std::ranges::find_if(joined_decorations, has); };
    const auto starts = [&](std::string_view each) { return word.text.starts_with(each); };
    const auto ends = [&](std::string_view each) { return word.text.ends_with(each); };
    for (auto found = find(starts); found != joined_decorations.end(); found = find(starts)) {
        words.push_back(decoration_like(*found, std::exchange(word.separator, {})));
        word.text.erase(0, found->size());
    }
    std::vector<NameWord> endings;
    for (auto found = find(ends); found != joined_decorations.end(); found = find(ends)) {
        endings.push_back(decoration_like(*found, {}));
        word.text.resize(word.text.size() - found->size());
    }
    word.is_decoration = std::ranges::count(lone_decorations, word.text) > 0;
    if (!word.text.empty()) words.push_back(std::move(word));
    words.insert(words.end(), endings.rbegin(), endings.rend());
}

}  // namespace

std::vector<NameWord> words_of(std::string_view name) {
    std::vector<NameWord> words;
    for (NameWord& run : runs_of(name)) {
        run.text = lower_case(std::move(run.text));
        append_split(std::move(run), words);
    }
    return words;
}

std::string title_key(std::string_view title) {
    std::string key;
    for (const NameWord& run : runs_of(title)) key += run.text;
    return lower_case(std::move(key));
}

}  // namespace ricochet
