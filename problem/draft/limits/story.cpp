#include "problem/draft/limits/story.h"

#include <re2/re2.h>
#include <algorithm>

#include "base/text.h"

namespace ricochet {
namespace {

/// The words that tell one thing from another, without their particles. Any count is "수".
std::vector<std::string> content_words(std::string phrase) {
    static const RE2 place("^[가-힣 ]+에 (?:있는|갇힌|들어 ?있는) ");
    static const RE2 particle("(?:들[의이을]?|[의에가를을별당])$");
    static const RE2 filler(
        R"(|[와과]|각|모든|전체|총|별|어떤|주어[진지]는?|담[긴은]|적힌|나타내는|들어있는|대한|순서대로|)"
        R"(정보|목록|집합|정수|자연수|문자열|배열|\d차원)");
    static const RE2 count("[개대갯]수");
    RE2::Replace(&phrase, place, "");
    std::vector<std::string> words;
    for (const std::string_view part : split(phrase, ' ')) {
        std::string word(part);
        RE2::Replace(&word, particle, "");
        // The particle 이 cannot be told from the end of 길이 or 높이, so both go.
        if (word.ends_with("이") && word != "이")
            word.resize(word.size() - std::string_view("이").size());
        if (!RE2::FullMatch(word, filler))
            words.push_back(RE2::FullMatch(word, count) ? "수" : word);
    }
    return words;
}

}  // namespace

Story::Story(std::span<const std::string> lines, const Signature& signature) {
    for (const Parameter& parameter : signature.parameters) {
        const RE2 described(R"(([가-힣\d ]+) )" + parameter.name + R"(\b)");
        std::string words;
        const auto describes = [&](const std::string& line) {
            return contains(line, "solution") && RE2::PartialMatch(line, described, &words);
        };
        if (std::ranges::any_of(lines, describes))
            descriptions_.push_back({&parameter, content_words(words)});
    }
}

std::string Story::in_names(const std::string& phrase) const {
    std::vector<std::string> words = content_words(phrase);
    if (words.empty()) return {};
    for (const auto& [parameter, description] : descriptions_) {
        if (parameter->type.depth == 0 && description == words) return parameter->name;
    }
    const bool is_count = words.size() > 1 && words.back() == "수";
    if (is_count) words.pop_back();
    const auto fits = [&](const Description& each) {
        const auto has = [&](const std::string& word) {
            return std::ranges::count(each.words, word) > 0;
        };
        if (each.parameter->type.depth == 0 || !std::ranges::all_of(words, has)) return false;
        // "The roads between the towns" are not as many as the towns.
        if (is_count) return !has("사") && !has("두") && !has("간") && !has("연결");
        return each.parameter->type.depth == 1 && each.words.back() == words.back();
    };
    if (std::ranges::count_if(descriptions_, fits) != 1) return {};
    return std::ranges::find_if(descriptions_, fits)->parameter->name +
           (is_count ? "의 길이" : "의 원소");
}

}  // namespace ricochet
