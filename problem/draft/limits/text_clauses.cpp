#include <fmt/format.h>
#include <array>

#include "problem/draft/limits/characters.h"
#include "problem/draft/limits/clause.h"

namespace ricochet {
namespace {

/// What "길이가 3인" or "길이 1 이상 5 이하인" says of a text.
Meaning lengths_in(const std::string& words, const Term& text, Vocabulary& vocabulary) {
    if (words.empty()) return std::vector<std::string>{};
    const Meaning range = as_range({words, text, vocabulary});
    return range ? range : as_length({words, text, vocabulary});
}

}  // namespace

/// "길이가 3인 알파벳 소문자로 이루어진 문자열"
Meaning as_characters(const Clause& clause) {
    static const RE2 form(
        "(?:(길이.*[\\d하])[인의] )?(.*?) ?(?:만으로|으?로만?(?:으로)?) ?"
        "(?:(?:이루어져|구성되어|구성돼) ?있다?|구성|구성됩니다|이루어집니다|(?:이루어진|구성된) "
        "(.*))");
    const Term text = clause.vocabulary.innermost(clause.subject);
    if (text.type.scalar == Scalar::character && !text.holder.empty()) {
        static const RE2 choice(" ?(?:중 하나|의 값만?)$");
        std::string list = clause.text;
        RE2::Replace(&list, choice, "");
        const std::string characters = character_class(list);
        if (characters.empty()) return {};
        return meaning(fmt::format("{} matches \"{}*\"", text.holder, characters));
    }
    std::string before;
    std::string list;
    std::string after;
    if (text.type.scalar != Scalar::string || !clause.is(form, &before, &list, &after)) return {};
    const std::string characters = character_class(list);
    if (characters.empty() || (!before.empty() && !after.empty() && after != "문자열")) return {};
    Meaning all = lengths_in(before.empty() ? after : before, text, clause.vocabulary);
    if (all) all->push_back(fmt::format("{} matches \"{}*\"", text.expression, characters));
    return all;
}

/// "0으로 시작하지 않는다"
Meaning as_leading_zero(const Clause& clause) {
    static const RE2 form(R"(("?0"?을 제외하고는? )?"?0"?으로 시작하지 않(?:는다)?)");
    const Term text = clause.vocabulary.innermost(clause.subject);
    std::string but_zero;
    if (text.type.scalar != Scalar::string || !clause.is(form, &but_zero)) return {};
    return meaning(
        fmt::format("not {} matches \"0.{}\"", text.expression, but_zero.empty() ? '*' : '+'));
}

/// "시작과 끝에는 공백이 없다"
Meaning as_spacing(const Clause& clause) {
    static const std::array<std::pair<RE2, const char*>, 2> forms{{
        {"(?:시작|맨 앞)과 (?:끝|맨 뒤)에는 공백이 없다?", R"(not {} matches " .*|.* ")"},
        {"연속된 공백[은이] 없다?|공백[은이] 연속(?:되|(?:으로|해서) "
         ".*(?:존재하|주어지|등장하|나오))지 않",
         R"("  " not in {})"},
    }};
    const Term text = clause.vocabulary.innermost(clause.subject);
    if (text.type.scalar != Scalar::string) return {};
    for (const auto& [form, condition] : forms) {
        if (clause.is(form)) return meaning(fmt::format(fmt::runtime(condition), text.expression));
    }
    return {};
}

}  // namespace ricochet
