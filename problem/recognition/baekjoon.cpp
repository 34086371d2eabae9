#include "problem/recognition/baekjoon.h"

#include <re2/re2.h>
#include <algorithm>
#include <optional>

#include "base/messages/libraries.h"
#include "base/messages/skips.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/recognition/baekjoon_path.h"
#include "problem/recognition/source_clues.h"
#include "problem/recognition/surroundings.h"

namespace ricochet {
namespace {

/// Nothing if no clue points to Baekjoon.
using Conclusion = std::optional<Recognition>;

Recognition on_baekjoon(std::string id, bool is_tentative = false) {
    return {.kind = Recognition::Kind::baekjoon,
            .problem = std::move(id),
            .is_tentative = is_tentative};
}

Recognition in_doubt(const Message& reason = msg::skip_unclear()) {
    return {.kind = Recognition::Kind::skipped, .reason = reason};
}

bool links_past_baekjoon(std::string_view text) {
    static const RE2 link(
        R"(programmers\.co\.kr|leetcode\.com|swexpertacademy\.com|codeforces\.com/(problemset|contest|gym)|atcoder\.jp/contests|jungol\.co\.kr|codeup\.kr|softeer\.ai|codetree\.ai|goorm\.io)",
        RE2::Latin1);
    return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), link);
}

/// The links in a source's first lines, or else comments such as "# BOJ 1260".
std::vector<std::string> ids_in_head(std::string_view head) {
    static const RE2 comment(
        R"((?im)^(?:\x{FEFF})?\s*(?:#|//|/?\*+)[\s\[(<]*(?:백준|boj|baekjoon)[\s\])>:#_.-]*(\d{4,5})\b)");
    std::vector<std::string> ids = linked_baekjoon_ids(head);
    if (!ids.empty()) return ids;
    re2::StringPiece rest(head.data(), head.size());
    for (std::string digits; RE2::FindAndConsume(&rest, comment, &digits);) {
        const std::optional<std::string> id = baekjoon_id(digits);
        if (id && std::ranges::count(ids, *id) == 0) ids.push_back(*id);
    }
    return ids;
}

/// SWEA's answers start with "#1", "#2" and so on, and its Java class is `Solution`.
bool is_written_for_swea(std::string_view source) {
    static const RE2 sign(
        R"re(["'`]#(\{|%d|\$)|["']#["']\s*(\+|<<)\s*\(?\+*(str|t|T|i\b)|["']#["']\)\.append\(\(?[tTi]|public\s+class\s+Solution\b)re",
        RE2::Latin1);
    return RE2::PartialMatch(re2::StringPiece(source.data(), source.size()), sign);
}

int number_in(std::string_view id) {
    return parse_number<int>(id.substr(baekjoon_prefix.size())).value_or(0);
}

/// Years are in many titles, and "2048" is the title of a much-solved problem.
bool may_be_year(const std::string& id) {
    return number_in(id) >= 2010 && number_in(id) < 2100;
}

/// Folders and files are also named by a year, a month and a day, or a round thousand.
bool may_be_no_problem(const std::string& id) {
    const int number = number_in(id);
    return may_be_year(id) || number % 1000 == 0 ||
           (number < 1232 && number % 100 >= 1 && number % 100 <= 31);
}

/// Whether it is a name that any solution may have, such as "Main" or "sol2".
bool is_plain_name(const PathName& name) {
    return std::ranges::all_of(name.words, [](const NameWord& word) {
        return word.is_decoration || word.text.size() == 1 ||
               is_one_of(word.text,
                         {"main", "solution", "sol", "solve", "app", "index", "code", "answer",
                          "source", "program", "src", "java", "kotlin", "python", "cpp"});
    });
}

/// As in Codeforces' "1260A", "1260_B2" and "1260/C".
bool is_contest_letter(const NameWord& word) {
    return word.text.size() == 1 && word.text >= "a" && word.text <= "h";
}

/// Weighs all that is known about one file.
class BaekjoonClues {
public:
    BaekjoonClues(const fs::path& file, std::string_view source, const fs::path& root,
                  BaekjoonTitles& titles)
        : titles_(titles),
          source_(source),
          head_(first_lines(source)),
          readme_(readme_in(file.parent_path())),
          names_(read_path_names(file, root)),
          linked_(ids_in_head(head_)) {
        site_at_ = place_of(
            [](const PathName& name) { return name.names_site() || name.names_other_site(); });
        number_at_ = place_of([](const PathName& name) { return !name.ids.empty(); });
        // Enough for "1260/src/main/java/Main.java".
        const bool is_too_far =
            number_at_ > 4 ||
            (number_at_ > 1 &&
             !std::ranges::all_of(std::span(names_).first(number_at_).subspan(1), is_plain_name));
        if (is_too_far) number_at_ = names_.size();
    }

    Conclusion conclusion() {
        if (is_under_other_site() && !is_link_confirmed()) return {};
        const Conclusion by_number = number_at_ < names_.size() ? from_number() : Conclusion();
        if (!linked_.empty()) return from_links(by_number);
        if (links_past_baekjoon(head_) || (links_past_baekjoon(readme_) && is_readme_about_one()))
            return {};
        return number_at_ < names_.size() &&
                       (by_number || !may_be_no_problem(names_[number_at_].ids[0]))
                   ? by_number
                   : from_title();
    }

    /// Whether the file's own name is that of a solution, whatever its code is like.
    bool is_named_as_solution(const std::string& id) {
        return number_at_ == 0 || is_plain_name(names_[0]) || is_named_by_title(id);
    }

    bool is_named_by_title(const std::string& id) {
        return names_[0].repeats_title || names_[0].has_title(titles_.title_of(id));
    }

private:
    template <typename Test>
    std::size_t place_of(Test holds) const {
        return std::ranges::find_if(names_, holds) - names_.begin();
    }

    bool is_under_site() const { return site_at_ < names_.size() && names_[site_at_].names_site(); }
    /// A checkout may be named for any site, so one that is far up does not count.
    bool is_under_other_site() const {
        if (site_at_ == names_.size() || names_[site_at_].sites.baekjoon) return false;
        return !names_[site_at_].is_outside ||
               site_at_ <= (number_at_ < names_.size() ? number_at_ + 1 : 1);
    }
    bool is_readme_about_one() const {
        return number_at_ == 1 && linked_baekjoon_ids(readme_).empty();
    }
    bool is_link_confirmed() const {
        return linked_.size() == 1 && number_at_ < names_.size() &&
               names_[number_at_].ids == linked_;
    }

    /// The names from the file's up to the one with the number.
    std::span<const PathName> near_names() const { return std::span(names_).first(number_at_ + 1); }

    /// A number and its title, or a number and a link, hardly meet by chance.
    bool is_confirmed(const std::string& id) {
        if (std::ranges::count(linked_, id) > 0 || linked_baekjoon_ids(readme_) == std::vector{id})
            return true;
        const std::string title = titles_.title_of(id);
        if (std::ranges::any_of(near_names(),
                                [&](const PathName& name) { return name.has_title(title); }))
            return true;
        const std::string key = title_key(title);
        return !key.empty() && contains(title_key(head_.substr(0, head_.find('\n', 200))),
                                        id.substr(baekjoon_prefix.size()) + key);
    }

    /// The problems whose title is all that a name says in Korean.
    std::vector<std::string> ids_titled_as(const PathName& name) {
        if (name.korean.empty()) return {};
        for (const std::string& key : name.title_keys()) {
            if (std::vector<std::string> ids = titles_.ids_titled(key); !ids.empty()) return ids;
        }
        return {};
    }

    /// Whether a name may hold the title of another problem. A short word is often a person's name.
    bool contradicts(const PathName& name, const std::string& id, bool takes_short_word) {
        const std::string title = titles_.title_of(id);
        if (name.korean.empty() || title.empty() || name.resembles(title)) return false;
        return !takes_short_word || name.has_phrase() ||
               !titles_.ids_titled(name.korean[0]).empty();
    }

    /// Whether the site is named beside the number, and not just somewhere above it.
    bool is_site_near() const {
        if (site_at_ <= number_at_ + 1) return true;
        const auto is_tier = [](const PathName& name) {
            return !name.words.empty() &&
                   is_one_of(name.words[0].text, {"bronze", "silver", "gold", "platinum", "diamond",
                                                  "ruby", "unrated", "브론즈", "실버", "골드"});
        };
        return site_at_ == number_at_ + 2 && is_tier(names_[number_at_ + 1]);
    }

    /// A repository or a folder that is named for Baekjoon often holds other sites' files too.
    bool may_be_for_other_site() const {
        if (site_at_ <= number_at_) return false;
        const std::vector<NameWord>& words = names_[number_at_].words;
        const auto is_joined_letter = [](const NameWord& word) {
            return is_contest_letter(word) && word.separator.empty();
        };
        if (is_written_for_swea(source_) ||
            std::any_of(words.begin() + 1, words.end(), is_joined_letter))
            return true;
        return !is_site_near() &&
               (is_contest_letter(words.back()) ||
                (!names_[0].words.empty() && is_contest_letter(names_[0].words[0])));
    }

    Conclusion from_number() {
        const PathName& numbered = names_[number_at_];
        std::vector<std::string> confirmed = numbered.ids;
        std::erase_if(confirmed, [&](const std::string& id) { return !is_confirmed(id); });
        if (confirmed.size() == 1) return on_baekjoon(confirmed[0]);
        const std::string& id = numbered.ids[0];
        const bool is_doubtful = may_be_no_problem(id) && site_at_ != number_at_;
        // Then the folder is a date's or a group's, and the file's name tells the problem.
        if (is_doubtful && number_at_ > 0 && !is_plain_name(names_[0])) return {};
        if (!is_under_site()) {
            const bool may_be_baekjoons =
                number_at_ == 0 && numbered.korean.empty() && !titles_.title_of(id).empty();
            return may_be_baekjoons ? Conclusion(in_doubt(msg::skip_site_unknown())) : Conclusion();
        }
        const bool is_contradicted = std::ranges::any_of(near_names(), [&](const PathName& name) {
            return contradicts(name, id, is_site_near() && !is_doubtful);
        });
        const bool readme_differs = number_at_ == 1 && linked_baekjoon_ids(readme_).size() == 1;
        if (numbered.ids.size() > 1 || is_contradicted || readme_differs || may_be_for_other_site())
            return in_doubt();
        return on_baekjoon(id, may_be_year(id));
    }

    /// A header is often copied from the last solution, link and all.
    Conclusion from_links(const Conclusion& by_number) {
        if (by_number && by_number->kind == Recognition::Kind::baekjoon)
            return is_confirmed(by_number->problem) ? by_number : in_doubt();
        const bool has_other_number =
            number_at_ < names_.size() &&
            (number_at_ == 0 || !may_be_no_problem(names_[number_at_].ids[0]));
        if (linked_.size() > 1 || has_other_number || links_past_baekjoon(head_)) return in_doubt();
        const std::string& id = linked_[0];
        const std::string title = titles_.title_of(id);
        const auto near = std::span(names_).first(std::min<std::size_t>(names_.size(), 2));
        if (std::ranges::any_of(near, [&](const PathName& name) { return name.resembles(title); }))
            return on_baekjoon(id);
        if (contradicts(names_[0], id, true)) return in_doubt();
        // The folder may be named for a topic, or for the problem that the file really solves.
        return on_baekjoon(id, !title.empty() && !ids_titled_as(near.back()).empty());
    }

    Conclusion from_title() {
        const std::vector<std::string> in_readme = linked_baekjoon_ids(readme_);
        for (const PathName& name :
             std::span(names_).first(std::min<std::size_t>(names_.size(), 2))) {
            if (in_readme.size() == 1 && name.has_title(titles_.title_of(in_readme[0])))
                return on_baekjoon(in_readme[0]);
            const std::vector<std::string> ids =
                is_under_site() ? ids_titled_as(name) : std::vector<std::string>();
            if (ids.size() > 1) return in_doubt();
            if (ids.size() == 1) return on_baekjoon(ids[0], true);
            if (name.has_phrase()) break;
        }
        return {};
    }

    BaekjoonTitles& titles_;
    std::string_view source_;
    std::string_view head_;
    std::string readme_;
    std::vector<PathName> names_;
    std::vector<std::string> linked_;
    // Places in `names_`, or its size if there is none.
    std::size_t site_at_ = 0;    ///< of the nearest name of any site
    std::size_t number_at_ = 0;  ///< of the nearest number
};

/// People keep these beside a solution, to test it.
bool is_testing_tool(const fs::path& file) {
    return std::ranges::any_of(words_of(file.stem().native()), [](const NameWord& word) {
        return is_one_of(word.text,
                         {"gen", "generator", "checker", "validator", "interactor", "stress"});
    });
}

}  // namespace

Recognition recognise(const fs::path& file, std::string_view source, const fs::path& root,
                      BaekjoonTitles& titles) {
    Recognition told = recognise(file, source, root);
    if (told.kind == Recognition::Kind::catalog || told.kind == Recognition::Kind::folder)
        return told;
    const SourceClues code(source, lower_extension(file));
    if (!code.may_be_program()) return told;
    BaekjoonClues clues(normal_path(file), source, normal_path(root), titles);
    Conclusion found = clues.conclusion();
    if (!found) return told;
    if (found->kind != Recognition::Kind::baekjoon) return code.is_program() ? *found : told;
    // A class without `main` beside a solution is a helper, but a script may only print.
    const bool may_only_print =
        is_one_of(lower_extension(file), {".py", ".js", ".cs"}) || source.empty();
    const bool is_solution = code.is_program() || contains(source, "main(") ||
                             (may_only_print && clues.is_named_as_solution(found->problem));
    if (!is_solution || (is_testing_tool(file) && !clues.is_named_by_title(found->problem)))
        return told;
    found->has_title = told.has_title;
    return *found;
}

}  // namespace ricochet
