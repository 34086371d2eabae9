#include "problem/recognition/baekjoon_path.h"

#include <algorithm>

#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/catalog/catalog.h"

namespace ricochet {
namespace {

/// The site closed before its numbers got this far. Most of Programmers' are greater.
constexpr int baekjoon_numbers_end = 40'000;

bool is_label(const NameWord& word) {
    return word.is_decoration ||
           is_one_of(word.text, {"백준", "boj", "baekjoon", "bj", "브론즈", "실버", "골드",
                                 "플래티넘", "플레티넘", "다이아", "bronze", "silver", "gold",
                                 "platinum", "main", "solution", "알고리즘", "파이썬", "자바"});
}

/// As in "2024-01-05", "1000~1999" or "1000번대".
bool is_date_or_range(std::span<const NameWord> words, std::size_t at) {
    const auto has_digits = [&](std::size_t place, std::size_t least, std::size_t most) {
        return place < words.size() && words[place].script == NameWord::Script::digits &&
               words[place].text.size() >= least && words[place].text.size() <= most;
    };
    const auto ends_range = [&](std::size_t place) {
        return place > 0 && has_digits(place - 1, 4, 5) && has_digits(place, 4, 5) &&
               (words[place].text.ends_with("99") || words[place].text.ends_with("00"));
    };
    return (words[at].text.starts_with("20") && has_digits(at + 1, 2, 2)) || ends_range(at) ||
           ends_range(at + 1) ||
           (at + 1 < words.size() && is_one_of(words[at + 1].text, {"번대", "년"}));
}

PathName read_path_name(std::string_view text, bool is_outside) {
    PathName name{.words = words_of(text), .is_outside = is_outside};
    name.sites = sites_named(name.words);
    for (std::size_t at = 0; at < name.words.size(); ++at) {
        const NameWord& word = name.words[at];
        if (word.script == NameWord::Script::hangul && !is_label(word))
            name.korean.push_back(word.text);
        // SWEA sorts its problems into the levels D1 to D8.
        name.sites.other |= word.text == "d" && at + 1 < name.words.size() &&
                            name.words[at + 1].text.size() == 1 &&
                            name.words[at + 1].separator.empty() &&
                            name.words[at + 1].script == NameWord::Script::digits &&
                            !name.sites.baekjoon && (at == 0 || !word.separator.empty());
        const std::optional<std::string> id = baekjoon_id(word.text);
        if (id && parse_number<int>(word.text) < baekjoon_numbers_end &&
            !is_date_or_range(name.words, at) && std::ranges::count(name.ids, *id) == 0)
            name.ids.push_back(*id);
    }
    return name;
}

std::string key_of(std::span<const NameWord> words) {
    std::string key;
    for (const NameWord& word : words) key += word.text;
    return key;
}

/// A title may hold a number or a site's name, as in "12100. 2048 (Easy)/2048 (Easy).java" and
/// "1261. 알고스팟". There they name nothing.
void read_as_numbered_title(PathName& folder, PathName& file) {
    if (folder.words.size() < 2 || folder.ids.empty() ||
        baekjoon_id(folder.words[0].text) != folder.ids[0])
        return;
    const std::string title = key_of(std::span(folder.words).subspan(1));
    file.repeats_title = key_of(file.words).starts_with(title);
    if (!file.repeats_title) return;
    folder.ids.resize(1);
    file.ids.clear();
    // Without the full stop, the words may as well be a label: "1260 swea/swea.py".
    if (folder.words[1].separator.starts_with(". ")) folder.sites = file.sites = {};
}

}  // namespace

bool PathName::has_phrase() const {
    return korean.size() > 1 || (korean.size() == 1 && count_code_points(korean[0]) > 3);
}

bool PathName::has_title(std::string_view title) const {
    const std::string key = title_key(title);
    // A letter or a number is in too many names.
    if (key.size() < 2 || parse_number<int>(key)) return false;
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string run;
        for (std::size_t at = first; at < words.size() && run.size() < key.size(); ++at)
            run += words[at].text;
        if (run == key) return true;
    }
    return false;
}

bool PathName::resembles(std::string_view title) const {
    const std::string key = title_key(title);
    const auto is_from_title = [&](std::string_view word) {
        const std::size_t syllables = count_code_points(word);
        std::size_t found = 0;
        while (!word.empty()) found += contains(key, take_character(word)) ? 1 : 0;
        return found >= 2 && found * 3 >= syllables * 2;
    };
    return has_title(title) || std::ranges::any_of(korean, is_from_title);
}

std::vector<std::string> PathName::title_keys() const {
    std::span<const NameWord> rest = words;
    std::vector<std::string> keys{key_of(rest)};
    for (bool follows_label = false; rest.size() > 1; rest = rest.subspan(1)) {
        // A tier has a digit after it.
        const bool is_level =
            follows_label && rest[0].text.size() == 1 && rest[0].separator.empty();
        follows_label = is_label(rest[0]) || rest[0].is_bracketed;
        if (!follows_label && !is_level) break;
        keys.push_back(key_of(rest.subspan(1)));
    }
    while (rest.size() > 1 && is_label(rest.back())) {
        rest = rest.first(rest.size() - 1);
        keys.push_back(key_of(rest));
    }
    return keys;
}

std::vector<PathName> read_path_names(const fs::path& file, const fs::path& root) {
    constexpr std::size_t most_names_outside = 6;
    std::vector<PathName> names{read_path_name(file.stem().native(), false)};
    bool is_outside = root.empty() || *file.lexically_relative(root).begin() == "..";
    for (fs::path folder = file.parent_path(); folder.has_filename();
         folder = folder.parent_path()) {
        if (is_outside && names.size() >= most_names_outside) break;
        is_outside = is_outside || folder == root;
        names.push_back(read_path_name(folder.filename().native(), is_outside));
        // Where a checkout is kept says nothing of what is in it.
        if (std::error_code absent; is_outside && fs::exists(folder / ".git", absent)) break;
    }
    if (names.size() > 1) read_as_numbered_title(names[1], names[0]);
    return names;
}

}  // namespace ricochet
