#include "problem/draft/limit_clauses.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/vectors.h"
#include "problem/draft/limit_characters.h"
#include "problem/draft/limit_wording.h"
#include "report/wording/quantities.h"

namespace ricochet {
namespace {

/// Nothing for a clause of another form, and an empty list for one that limits nothing.
using Meaning = std::optional<std::vector<std::string>>;

Meaning meaning(std::string condition) {
    return std::vector{std::move(condition)};
}

/// One thing that a sentence says of one subject.
struct Clause {
    const std::string& text;
    Term subject;
    Vocabulary& vocabulary;

    template <typename... Parts>
    bool is(const RE2& form, Parts*... parts) const {
        return RE2::FullMatch(text, form, parts...);
    }
};

const std::string bound_form =
    R"(([-(\w](?:[^가-힣]|[가-힣 ]*(?:길이|크기))*?) ?(?:개|명|글자)? ?)";
const std::string holder_form = R"((?:(?:\d차원|정수형?|문자열) )*(?:배열|문자열|스트링))";

Meaning as_range(const Clause& clause) {
    static const RE2 form(
        "(길이가? )?(?:" + bound_form + "(이상|초과),? ?)?(?:길이가? )?(?:" + bound_form +
        "(이하|미만))?(?:인|의)? ?(자연수|음이 아닌 정수|정수|" + holder_form + ")?");
    std::string of_length;
    std::string low;
    std::string above;
    std::string high;
    std::string below;
    std::string kind;
    if (!clause.is(form, &of_length, &low, &above, &high, &below, &kind)) return {};
    const bool is_integer = kind.ends_with("수");
    if (low.empty() && high.empty() && (!is_integer || kind == "정수"))
        return kind.empty() ? Meaning{} : std::vector<std::string>{};
    // Neither "a length that is a natural number" nor "an array of 1 to 9" says what is bounded.
    if (of_length.empty() ? !kind.empty() && !is_integer : is_integer) return {};
    const Vocabulary& names = clause.vocabulary;
    // "a에는 1 이상의 자연수가 담겨 있다" speaks of the items.
    const Term bounded = is_integer ? names.innermost(clause.subject) : clause.subject;
    const std::optional<Term> number =
        of_length.empty() ? names.as_number(bounded) : length_of(bounded);
    if (!number || (number->is_length && of_length.empty() && !bounded.is_length && is_integer))
        return {};
    // Of a length with no least value, the reading that allows fewer inputs is taken.
    if (low.empty() && (kind == "자연수" || number->is_length)) low = "1";
    if (low.empty() && kind.starts_with("음이")) low = "0";
    std::string condition = number->expression;
    if (!low.empty())
        condition =
            fmt::format("{} {} {}", names.in_formula(low), above == "초과" ? "<" : "<=", condition);
    if (!high.empty())
        condition = names.in_formula(high, condition + (below == "미만" ? " < " : " <= "));
    return meaning(condition);
}

Meaning as_length(const Clause& clause) {
    static const RE2 form("길이가? " + bound_form + "(?:(?:인|의) " + holder_form + ")?");
    std::string length;
    if (!clause.is(form, &length)) return {};
    return meaning(fmt::format("{} == {}", length_of(clause.subject).expression,
                               clause.vocabulary.in_formula(length)));
}

Meaning as_arithmetic(const Clause& clause) {
    static const std::array<std::pair<RE2, const char*>, 7> forms{{
        {"()홀수", "{0} % 2 == 1"},
        {"()짝수", "{0} % 2 == 0"},
        {R"((-?[\d,]+)[이가] 아(?:닙니다|니다|닌 정수))", "{0} != {1}"},
        {R"((-?[\d,]*\d)(?:개)?)", "{0} == {1}"},
        {R"((\w+)의 배수)", "{0} % {1} == 0"},
        {R"((\w+(?:의? 길이)?)의 약수)", "{1} % {0} == 0"},
        {bound_form + "[와과] (?:같|동일)", "{0} == {1}"},
    }};
    const std::optional<Term> number = clause.vocabulary.as_number(clause.subject);
    if (!number || number->is_length != clause.subject.is_length) return {};
    for (const auto& [form, condition] : forms) {
        if (std::string other; clause.is(form, &other)) {
            return meaning(fmt::format(fmt::runtime(condition), number->expression,
                                       clause.vocabulary.in_formula(other)));
        }
    }
    return {};
}

/// "a의 원소의 길이는 모두 같다"
Meaning as_equal_lengths(const Clause& clause) {
    static const RE2 form("(?:서로 )?(?:같|동일)");
    static const RE2 of_items(R"((len\(\w+)\[[a-z]+\]\))");
    std::string start;
    if (!clause.is(form) || !RE2::FullMatch(clause.subject.expression, of_items, &start)) return {};
    return meaning(fmt::format("{} == {}[0])", clause.subject.expression, start));
}

Meaning as_choice(const Clause& clause) {
    static const std::string literal = R"((?:-?\d+|"[^"\\]*"|true|false))";
    static const std::string separator = "(?:,| ?또는| ?혹은| ?[와과]| ?이?나) ?";
    static const RE2 form(
        "(" + literal + "(?:" + separator + literal + ")+)" +
        "(?: ?(?:둘 )?중 하나(?:의 값)?|의 값만?|으?로만? (?:이루어져|구성되어) ?있)?");
    static const RE2 next("(" + literal + ")");
    std::string list;
    if (!clause.is(form, &list)) return {};
    Term item = clause.vocabulary.innermost(clause.subject);
    // "Made of" lists a text's characters, not its values.
    if (item.type.scalar == Scalar::string && clause.text.ends_with("있")) return {};
    std::vector<std::string> values;
    std::string value;
    for (re2::StringPiece rest = list; RE2::FindAndConsume(&rest, next, &value);)
        values.push_back(value);
    return meaning(fmt::format("{} in [{}]", item.expression, join(values, ", ")));
}

Meaning as_characters(const Clause& clause) {
    const Term text = clause.vocabulary.innermost(clause.subject);
    static const RE2 form(
        "(.*?) ?(?:만으로|으?로만?(?:으로)?) ?(?:(?:이루어져|구성되어|구성돼) ?있|구성|구성됩니다|"
        "이루어집니다|(?:이루어진|구성된) (.*))");
    std::string list;
    std::string rest;
    if (text.type.scalar == Scalar::character && !text.holder.empty()) {
        const std::string characters = character_class(clause.text);
        if (characters.empty()) return {};
        return meaning(fmt::format("{} matches \"{}*\"", text.holder, characters));
    }
    if (text.type.scalar != Scalar::string || !clause.is(form, &list, &rest)) return {};
    const std::string characters = character_class(list);
    if (characters.empty()) return {};
    Meaning more = std::vector<std::string>{};
    if (!rest.empty()) more = as_range({rest, text, clause.vocabulary});
    if (!more) more = as_length({rest, text, clause.vocabulary});
    if (more) more->push_back(fmt::format("{} matches \"{}*\"", text.expression, characters));
    return more;
}

Meaning as_leading_zero(const Clause& clause) {
    static const RE2 form(R"(("?0"?을 제외하고는? )?"?0"?으로 시작하지 않(?:는다)?)");
    const Term text = clause.vocabulary.innermost(clause.subject);
    std::string but_zero;
    if (text.type.scalar != Scalar::string || !clause.is(form, &but_zero)) return {};
    return meaning(
        fmt::format("not {} matches \"0.{}\"", text.expression, but_zero.empty() ? '*' : '+'));
}

Meaning as_kind(const Clause& clause) {
    static const RE2 distinct(
        "서로 (?:다릅니다|다르다?|다른 (?:값|수))|(?:서로 )?중복(?:되지 않(?:는다)?|이 없다?)|"
        "(?:중복(?:된|되는)|같은) (?:원소|값|숫자|수|문자열|단어)[가이은는을를] "
        "(?:없다?|(?:2개 이상 )?(?:존재하|갖|가지|들어가|들어 ?있|담겨 ?있)지 않(?:는다)?)");
    static const RE2 sorted("오름차순(?:으로)? 정렬(?:되어 ?있다?|된 상태)");
    if (!clause.is(distinct) && !clause.is(sorted)) return {};
    // "The items differ" and "the array has no item twice" say the same.
    const Term& subject = clause.subject;
    const bool names_array = subject.holder.empty() ||
                             (clause.is(sorted) && subject.type.depth > 0) ||
                             (subject.type.depth > 0 && !clause.text.starts_with("서로"));
    if (names_array && subject.type.depth == 0) return {};
    return meaning(fmt::format("{}({})", clause.is(sorted) ? "sorted" : "distinct",
                               names_array ? subject.expression : subject.holder));
}

/// "[x, y] 형태", which also names the items.
Meaning as_row(const Clause& clause) {
    static const RE2 form(
        R"(\[([^\[\]]+,[^\[\]]+)\] ?(?:의 )?(?:꼴|형태|형식))"
        R"((?:의 길이가 \d+인 (?:\d차원 )?(?:정수 )?배열|로 이루어져 있|를 가지고 있)?)");
    static const RE2 in_english(R"(\(\w+\))");
    std::string list;
    if (!clause.is(form, &list) || clause.subject.type.depth != 1) return {};
    RE2::GlobalReplace(&list, in_english, "");
    std::vector<std::string> names;
    for (const std::string_view name : split(list, ',')) names.emplace_back(trimmed(name));
    clause.vocabulary.name_items(clause.subject, names);
    return meaning(fmt::format("len({}) == {}", clause.subject.expression, names.size()));
}

Meaning as_grid(const Clause& clause) {
    static const RE2 form(R"((\w+) \* (\w+) ?(?:크기의? )?(?:\d차원 )?(?:정수 )?배열)");
    std::string rows;
    std::string columns;
    if (!clause.is(form, &rows, &columns) || clause.subject.type.depth == 0) return {};
    return std::vector{fmt::format("len({}) == {}", clause.subject.expression, rows),
                       fmt::format("len({}) == {}",
                                   clause.vocabulary.item_of(clause.subject).expression, columns)};
}

Meaning as_presence(const Clause& clause) {
    static const RE2 form(
        R"((-?\d+|"[^"\\]+"|true|false)[이가] (?:적어도|최소) (?:하나|한 개|1개)(?: 이상)? (?:존재|있))");
    std::string value;
    if (!clause.is(form, &value)) return {};
    return meaning(fmt::format("count({}, {}) >= 1", clause.subject.expression, value));
}

Meaning as_formula(const Clause& clause) {
    static const RE2 compares("[≤≦<≥≧>=≠]");
    if (!RE2::PartialMatch(clause.text, compares)) return {};
    return meaning(clause.vocabulary.in_formula(clause.text));
}

/// What the subject stands for, as in "예산을 나타내며".
Meaning as_description(const Clause& clause) {
    static const RE2 form(
        "[가-힣 ]+(?:[을를] (?:나타내|나타냅니다|의미하?|뜻하?)|"
        "의 (?:수|개수|양|점수|번호|이름|시간|높이|무게|가격)|"
        "[이가] (?:순서대로 )?(?:들어 ?있는|담긴) (?:\\d차원 )?배열)");
    if (!clause.is(form) || !only_explains(clause.text + " 뜻입니다")) return {};
    return std::vector<std::string>{};
}

constexpr std::array clause_forms{as_range,      as_length,     as_arithmetic,   as_equal_lengths,
                                  as_choice,     as_characters, as_leading_zero, as_kind,
                                  as_row,        as_grid,       as_presence,     as_formula,
                                  as_description};

/// "a와 b의 길이는 같다" and "a, b는 서로 다르다" relate their subjects to each other.
Meaning among_subjects(const std::string& text, std::span<const Term> subjects) {
    static const RE2 equal("(?:서로 )?(?:같|동일)");
    static const RE2 different("서로 (?:다릅니다|다르다?|다른 (?:값|수))");
    const bool are_equal = RE2::FullMatch(text, equal);
    if (subjects.size() < 2 || (!are_equal && !RE2::FullMatch(text, different))) return {};
    std::vector<std::string> conditions;
    for (std::size_t second = 1; second < subjects.size(); ++second) {
        for (const Term& first : subjects.first(are_equal ? 1 : second)) {
            conditions.push_back(fmt::format("{} {} {}", first.expression,
                                             are_equal ? "==" : "!=", subjects[second].expression));
        }
    }
    return conditions;
}

Meaning of_each_subject(const std::string& text, std::span<const Term> subjects,
                        Vocabulary& vocabulary) {
    if (Meaning related = among_subjects(text, subjects)) {
        // Whether the items of two arrays differ from each other or among themselves is unclear.
        return subjects.front().holder.empty() ? related : std::nullopt;
    }
    std::vector<std::string> conditions;
    for (const Term& subject : subjects) {
        Meaning found;
        for (const auto form : clause_forms) {
            if (!found) found = form({text, subject, vocabulary});
        }
        if (!found) return {};
        conditions = joined(conditions, *found);
    }
    return conditions;
}

}  // namespace

Meaning conditions_in(const std::string& sentence, Vocabulary& vocabulary) {
    static const RE2 topic("(.+?)(?:들?(?:에는|은|는)| ?:| 모두) (.+)");
    static const RE2 own_length("길이[는가] (.*(?:이상|이하).*)");
    if (only_explains(sentence)) return std::vector<std::string>{};
    std::vector<Term> subjects;
    std::vector<std::string> conditions;
    for (std::string text : plain_clauses(sentence)) {
        std::string subject;
        std::string predicate;
        if (RE2::FullMatch(text, topic, &subject, &predicate) &&
            !vocabulary.terms(subject).empty()) {
            subjects = vocabulary.terms(subject);
            text = join(plain_clauses(predicate), " ");
        } else if (RE2::FullMatch(text, own_length, &predicate)) {
            text = "길이 " + predicate;
        }
        const Meaning found = subjects.empty() ? as_formula({text, {}, vocabulary})
                                               : of_each_subject(text, subjects, vocabulary);
        if (!found) return {};
        conditions = joined(conditions, *found);
    }
    return conditions;
}

}  // namespace ricochet
