#include "problem/recognition/name_clues.h"

#include <algorithm>

#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/recognition/sites.h"
#include "problem/recognition/words.h"

namespace ricochet {
namespace {

using Words = std::span<const NameWord>;

bool is_korean_word(const NameWord& word) {
    return word.script == NameWord::Script::hangul && !word.is_decoration && !word.is_bracketed;
}

NamedSite site_of(Words words) {
    const NamedSites sites = sites_named(words);
    const bool is_programmers = sites.programmers || sites.bare_p;
    const bool is_other = sites.baekjoon || sites.other;
    if (is_programmers == is_other) return NamedSite::unknown;
    return is_other ? NamedSite::other : NamedSite::programmers;
}

/// Four to six digits, unless they may be a year, or a date such as 230919.
bool looks_like_problem_number(const NameWord& word) {
    const std::string& digits = word.text;
    if (word.script != NameWord::Script::digits || digits.size() < 4 || digits.size() > 6 ||
        digits[0] == '0') {
        return false;
    }
    const int number = parse_number<int>(digits).value_or(0);
    const bool is_year = number >= 2010 && number < 2050;
    const bool is_date = number / 100'000 == 2 && number / 100 % 100 <= 12 && number % 100 <= 31;
    return !is_year && !is_date;
}

bool is_mistyped(std::string_view number, std::string_view right) {
    if (number.size() != right.size()) return false;
    std::size_t differences = 0;
    for (std::size_t at = 0; at < number.size(); ++at)
        differences += number[at] != right[at] ? 1 : 0;
    return differences == 1 || (differences == 2 && std::ranges::is_permutation(number, right));
}

/// A title among the words of a name.
struct TitleMatch {
    const CatalogEntry* entry;
    bool is_alias;
    std::size_t first;
    std::size_t end;

    bool is_within(const TitleMatch& other) const {
        return other.first <= first && end <= other.end && other.end - other.first > end - first;
    }
};

std::vector<TitleMatch> title_matches(Words words, const TitleIndex& titles) {
    std::vector<TitleMatch> matches;
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string key;
        for (std::size_t end = first + 1; end <= words.size(); ++end) {
            key += words[end - 1].text;
            for (auto [found, last] = titles.equal_range(key); found != last; ++found)
                matches.push_back({found->second.entry, found->second.is_alias, first, end});
        }
    }
    std::erase_if(matches, [all = matches](const TitleMatch& match) {
        return std::ranges::any_of(all,
                                   [&](const TitleMatch& other) { return match.is_within(other); });
    });
    return matches;
}

/// Whether `neighbour` may be a word of a longer title: it is joined as the title's own words are.
bool continues_title(const NameWord& neighbour, std::string_view separator, Words title) {
    if (!is_korean_word(neighbour)) return false;
    return separator == " " ||
           std::ranges::count(title.subspan(1), separator, &NameWord::separator) > 0;
}

Clue clue_of(const TitleMatch& match, Words words, std::string_view foreign_number) {
    const Words before = words.first(match.first);
    const Words title = words.subspan(match.first, match.end - match.first);
    const Words after = words.subspan(match.end);
    std::size_t length = 0;
    for (const NameWord& word : title) length += count_code_points(word.text);
    Clue clue{.entry = match.entry,
              .has_title = match.is_alias,
              .is_short = length <= 4,
              .is_plain = length <= 6};
    clue.has_number = std::ranges::count(words, match.entry->id, &NameWord::text) > 0;
    if (clue.has_number) return clue;
    // Beside a common word, even an English one may change the subject: "PCCP mock exam".
    const auto is_extra = [&](const NameWord& word) {
        return is_korean_word(word) ||
               (clue.is_short && word.script == NameWord::Script::latin && word.text.size() > 3 &&
                !word.text.starts_with("programmer") &&
                !is_one_of(word.text, {"level", "solution", "week"}));
    };
    const bool has_other_number =
        !foreign_number.empty() && !is_mistyped(foreign_number, match.entry->id);
    if (has_other_number || std::ranges::any_of(before, is_extra) ||
        std::ranges::any_of(after, is_extra)) {
        clue.strength = Strength::likely;
    }
    // The English titles are our own, and many are everyday phrases.
    if (!match.is_alias) clue.strength = Strength::faint;
    // Many titles end in a verb with 기, as "the largest number" becomes "finding the largest
    // number".
    const bool precedes_verb =
        !after.empty() && is_korean_word(after[0]) && after[0].text.ends_with("기");
    const bool is_qualified =
        !before.empty() && continues_title(before.back(), title[0].separator, title);
    if (precedes_verb || is_qualified ||
        (!after.empty() && continues_title(after[0], after[0].separator, title))) {
        clue.strength = is_qualified && clue.is_short ? Strength::none : Strength::faint;
    }
    return clue;
}

/// Titles are often shortened or misspelt. This asks for half of the syllables of a long one.
bool resembles(std::string_view name, std::string_view key) {
    std::size_t syllables = 0;
    std::size_t found = 0;
    while (!key.empty()) {
        const std::string_view character = take_character(key);
        if (character.size() == 1) continue;
        ++syllables;
        found += contains(name, character) ? 1 : 0;
    }
    return syllables >= 5 && found * 2 >= syllables;
}

void add_numbers(Words words, const TitleIndex& titles, NameClues& name) {
    for (const NameWord& word : words) {
        const auto found =
            word.script == NameWord::Script::digits ? titles.find(word.text) : titles.end();
        if (found == titles.end() ||
            std::ranges::count(name.clues, found->second.entry, &Clue::entry) > 0)
            continue;
        const bool is_alone = name.clues.empty() && std::ranges::none_of(words, is_korean_word);
        name.clues.push_back(
            {found->second.entry, is_alone ? Strength::sure : Strength::likely, true});
    }
    // Of two problems that one name tells, the parameters must choose.
    if (name.clues.size() < 2) return;
    for (Clue& clue : name.clues) {
        if (!clue.has_number || !clue.has_title)
            clue.strength = std::min(clue.strength, Strength::likely);
    }
}

}  // namespace

TitleIndex index_titles(std::span<const CatalogEntry> entries) {
    TitleIndex titles;
    for (const CatalogEntry& entry : entries) {
        std::map<std::string, bool> keys{{entry.id, false}};
        for (const std::string& alias : entry.aliases) keys.emplace(title_key(alias), true);
        keys.emplace(title_key(entry.title), false);
        for (const auto& [key, is_alias] : keys)
            titles.emplace(key, IndexedTitle{&entry, is_alias});
    }
    return titles;
}

NameClues read_name(std::string_view text, const TitleIndex& titles) {
    const std::vector<NameWord> words = words_of(text);
    NameClues name{.site = site_of(words)};
    std::string korean;
    for (const NameWord& word : words) {
        name.has_digits = name.has_digits || word.script == NameWord::Script::digits;
        if (looks_like_problem_number(word) && !titles.contains(word.text))
            name.foreign_number = word.text;
        if (is_one_of(word.text, {"section", "섹션"})) name.is_course_section = true;
        if (is_korean_word(word)) korean += word.text;
    }
    name.is_numbered_title = words.size() > 1 && words[0].text == name.foreign_number &&
                             words[1].separator.starts_with(". ");
    // One word of up to three syllables is taken for a person's name.
    name.has_phrase =
        count_code_points(korean) > 3 || std::ranges::count_if(words, is_korean_word) > 1;
    for (const TitleMatch& match : title_matches(words, titles)) {
        if (words[match.first].text == match.entry->id) continue;
        name.clues.push_back(clue_of(match, words, name.foreign_number));
    }
    add_numbers(words, titles, name);
    if (!name.clues.empty() || korean.empty()) return name;
    for (const auto& [key, title] : titles) {
        if (resembles(korean, key)) name.clues.push_back({title.entry, Strength::faint});
    }
    return name;
}

}  // namespace ricochet
