#include <fmt/format.h>
#include <map>

#include "base/text.h"
#include "problem/draft/limits/clause.h"
#include "problem/draft/limits/wording.h"

namespace ricochet {
namespace {

/// The array of all values of an item: `a` for `a[i]`, and `a[*][0]` for `a[i][0]`.
std::string all_values_of(const Term& item) {
    static const RE2 in_column(R"(^(\w+)\[[a-z]+\](\[\d+\])$)");
    std::string column = item.expression;
    return RE2::Replace(&column, in_column, R"(\1[*]\2)") ? column : item.holder;
}

/// The parameter of which the term is a part.
Term whole_of(const Term& term, const Vocabulary& vocabulary) {
    const std::vector<Term> named =
        vocabulary.terms(term.expression.substr(0, term.expression.find('[')));
    return named.empty() ? term : named.front();
}

}  // namespace

/// "서로 다르다", "오름차순으로 정렬되어 있다"
Meaning as_kind(const Clause& clause) {
    static const RE2 differ(
        "(?:서로 )?(?:다릅니다|다르다?|중복(?:되지 않(?:는다)?|이 없다?|해서? 주어지지 "
        "않(?:는다)?))|"
        "서로 다른 (?:값|수|정수|자연수)");
    static const RE2 no_repeat(
        "(?:중복(?:된|되는)|같은) (?:[가-힣]+[가이은는을를]) (?:중복해서 |2개 이상 |두 번 이상 )?"
        "(?:없다?|(?:존재하|갖|가지|들어가|들어가? ?있|담겨 ?있|나타나|주어지)지 않(?:는다)?)");
    static const RE2 sorted(
        "(?:(.+)[을를] 기준으로 )?(?:오름|비내림)차순(?:으로)? ?(?:정렬(?:되어(?: ?있다?)?|된 "
        "상태))?");
    const Term& subject = clause.subject;
    if (std::string key; clause.is(sorted, &key)) {
        const std::vector<Term> keys =
            key.empty() ? std::vector{subject} : clause.vocabulary.terms(key);
        if (keys.size() != 1) return {};
        const std::string array =
            keys[0].type.depth > 0 ? keys[0].expression : all_values_of(keys[0]);
        return array.empty() ? Meaning{} : meaning(fmt::format("sorted({})", array));
    }
    if (!clause.is(differ) && !clause.is(no_repeat)) return {};
    // "The items differ" and "the array has no item twice" say the same.
    const bool names_array =
        subject.type.depth > 0 && (subject.holder.empty() || !clause.is(differ));
    const std::string array = names_array ? subject.expression : all_values_of(subject);
    return array.empty() ? Meaning{} : meaning(fmt::format("distinct({})", array));
}

/// "1 이상 n 이하의 모든 정수가 한 번씩 등장한다"
Meaning as_permutation(const Clause& clause) {
    static const RE2 form(
        "1 ?이상 (.+?) ?이하의? (?:모든 )?(?:정수|자연수|수|숫자)[이가] (?:정확히 )?한 ?번씩 "
        "(?:등장|들어 ?있|나타납니다)");
    std::string last;
    if (!clause.is(form, &last) || clause.subject.type.depth != 1) return {};
    const std::string length = length_of(clause.subject).expression;
    const std::string permutation = fmt::format("permutation({})", clause.subject.expression);
    last = clause.vocabulary.in_formula(last);
    if (last == length) return meaning(permutation);
    return std::vector{fmt::format("{} == {}", length, last), permutation};
}

/// "[x, y] 형태", which also names the items.
Meaning as_row(const Clause& clause) {
    static const RE2 form(
        R"(([^\[\]]*)\[([^\[\]]+,[^\[\]]+)\] ?(?:(?:좌표 |의 )?(?:꼴|형태|형식|순서?))?)"
        R"((?:(?:의|인|[을를] 나타내는)? (?:길이가 \d+인 )?(?:\d차원 )?(?:정수 |문자열 )?배열|)"
        R"(으?로 (?:이루어져 ?있|들어 ?있)다?|를 가지고 있)?)");
    std::string before;
    std::string list;
    if (!clause.is(form, &before, &list) || may_limit(before)) return {};
    // "The items of a[i] are [x, y]" means the row itself.
    const Term& subject = clause.subject;
    const Term row = subject.type.depth == 0 && contains(subject.holder, "[")
                         ? Term{subject.holder, {subject.type.scalar, 1}}
                         : subject;
    if (row.type.depth != 1) return {};
    std::vector<std::string> names;
    for (const std::string_view name : split(list, ','))
        names.push_back(replaced(trimmed(name), "\"", ""));
    // Equal names are a pattern, such as ["HH:MM", "HH:MM"], which says more than the length.
    if (names[0] == names[1] || contains(list, "...")) return {};
    clause.vocabulary.name_items(row, names);
    return meaning(fmt::format("len({}) == {}", row.expression, names.size()));
}

/// "n * m 크기의 배열"
Meaning as_grid(const Clause& clause) {
    static const RE2 form(
        R"(([가-힣 ]*)(\w+) \* (\w+) ?(?:크기[의인]? )?([가-힣 ]*?)(?:\d차원 )?(?:(?:정수 )?배열)?)");
    std::string before;
    std::string rows;
    std::string columns;
    std::string words;
    if (!clause.is(form, &before, &rows, &columns, &words) || may_limit(before + words) ||
        clause.subject.type.depth == 0)
        return {};
    return std::vector{fmt::format("len({}) == {}", clause.subject.expression, rows),
                       fmt::format("len({}) == {}",
                                   clause.vocabulary.item_of(clause.subject).expression, columns)};
}

/// "정사각형 모양"
Meaning as_rectangle(const Clause& clause) {
    static const RE2 form(R"((?:\d차원 )?([정직])사각형? ?(?:격자 ?)?(?:모양|형태|배열)?)");
    std::string sides;
    if (!clause.is(form, &sides)) return {};
    const Term grid = whole_of(clause.subject, clause.vocabulary);
    if (grid.type.depth + (grid.type.scalar == Scalar::string ? 1 : 0) != 2) return {};
    return meaning(fmt::format("len({}) == len({}{})", clause.vocabulary.item_of(grid).expression,
                               grid.expression, sides == "정" ? "" : "[0]"));
}

/// "1이 적어도 하나 있다", "S와 E는 한 번씩 등장한다"
Meaning as_presence(const Clause& clause) {
    static const std::string literal = R"((?:-?\d+|"[^"\\]+"|'[^'"\\]'|true|false))";
    static const RE2 form(
        "(" + literal + "(?:(?:,|와|과) " + literal +
        ")*) ?[이가은는] (?:반드시 |정확히 )?(적어도 |최소 )?" +
        R"((하나|한|두|세|\d+) ?(?:개|번)?(?:씩|만|씩만)?( 이상)? (?:존재|있|등장|들어 ?있|포함되어 ?있))");
    static const RE2 next("(" + literal + ")");
    static const std::map<std::string, std::string> numerals{
        {"하나", "1"}, {"한", "1"}, {"두", "2"}, {"세", "3"}};
    std::string list;
    std::string at_least;
    std::string times;
    std::string or_more;
    if (!clause.is(form, &list, &at_least, &times, &or_more)) return {};
    if (numerals.contains(times)) times = numerals.at(times);
    std::vector<std::string> conditions;
    std::string value;
    for (re2::StringPiece rest = list; RE2::FindAndConsume(&rest, next, &value);) {
        conditions.push_back(fmt::format("count({}, {}) {} {}", clause.subject.expression,
                                         replaced(value, "'", "\""),
                                         at_least.empty() && or_more.empty() ? "==" : ">=", times));
    }
    return conditions;
}

/// "b의 원소", "s의 부분 문자열"
Meaning as_membership(const Clause& clause) {
    static const RE2 of_array(
        R"((\w+)(?:의|에 (?:존재하는|있는)) (?:원소|값)들?(?: 중 하나|으?로만 이루어져 ?있)?|)"
        R"((\w+)(?: 안)?에 (?:포함되어 ?있|존재|들어 ?있))");
    static const RE2 of_text(R"((\w+)의 부분 ?문자열)");
    std::string name;
    std::string other_name;
    const bool is_part = clause.is(of_text, &name);
    if (!is_part && !clause.is(of_array, &name, &other_name)) return {};
    const std::vector<Term> whole = clause.vocabulary.terms(name + other_name);
    if (whole.size() != 1 || whole[0].type.depth != (is_part ? 0 : 1)) return {};
    return meaning(fmt::format("{} in {}", clause.vocabulary.innermost(clause.subject).expression,
                               whole[0].expression));
}

}  // namespace ricochet
