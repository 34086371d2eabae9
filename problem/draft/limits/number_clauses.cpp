#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "base/text.h"
#include "problem/draft/limits/clause.h"
#include "report/wording/quantities.h"

namespace ricochet {
namespace {

const std::string bound_form =
    R"(([-(\w](?:[^가-힣]|[가-힣 ]*(?:길이|크기))*?) ?(?:[개명편회대분초원점]|글자)? ?)";
const std::string holder_form = R"((?:(?:\d차원|정수형?|문자열) )*(?:배열|문자열|스트링))";
const std::string literal_form = R"((?:-?\d+|"[^"\\]*"|true|false))";

Meaning one_of(const Term& item, const std::string& list, const RE2& next) {
    std::vector<std::string> values;
    std::string value;
    for (re2::StringPiece rest = list; RE2::FindAndConsume(&rest, next, &value);)
        values.push_back(value);
    return meaning(fmt::format("{} in [{}]", item.expression, join(values, ", ")));
}

}  // namespace

/// "1 이상 n 이하인 자연수"
Meaning as_range(const Clause& clause) {
    static const RE2 form(
        "(길이가? )?(?:" + bound_form + "(이상|초과),? ?)?(?:길이가? )?(?:" + bound_form +
        "(이하|미만))?(?:인|의)? ?(?:값|숫자|(자연수|음이 아닌 정수|정수|" + holder_form + "))?");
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

/// "길이가 5인 문자열"
Meaning as_length(const Clause& clause) {
    static const RE2 form("길이가? " + bound_form + "(?:(?:인|의) " + holder_form + ")?");
    std::string length;
    if (!clause.is(form, &length)) return {};
    return meaning(fmt::format("{} == {}", length_of(clause.subject).expression,
                               clause.vocabulary.in_formula(length)));
}

/// "3의 배수", "n - 1"
Meaning as_arithmetic(const Clause& clause) {
    static const std::array<std::pair<RE2, const char*>, 10> forms{{
        {"()홀수", "{0} % 2 == 1"},
        {"()짝수", "{0} % 2 == 0"},
        {R"((-?[\d,]+)[이가] 아(?:닙니다|니다|닌 정수))", "{0} != {1}"},
        {R"((-?[\d,]*\d)(?:개)?)", "{0} == {1}"},
        {R"((\w+)의 배수)", "{0} % {1} == 0"},
        {R"((\w+(?:의? 길이)?)의 약수)", "{1} % {0} == 0"},
        {bound_form + "[와과] (?:같|동일)", "{0} == {1}"},
        {bound_form + "[와과] (?:같지 않|다릅니다|다르다?)", "{0} != {1}"},
        {R"(\(?(\w+(?:의 길이|의 크기)?(?: ?[-+*] ?\w+)*)\)?)", "{0} == {1}"},
        {"()int 범위의 정수", "-2^31 <= {0} < 2^31"},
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

/// "1, 2, 3 중 하나"
Meaning as_choice(const Clause& clause) {
    static const std::string separator = "(?:,| ?또는| ?혹은| ?[와과]| ?이?나| or) ?";
    static const RE2 form("(" + literal_form + "(?:" + separator + literal_form + ")+)" +
                          "(?: ?(?:둘 |. ?가지 )?중 (?:하나|한 가지)(?:의 값)?|의 값만?)?" +
                          "( ?(?:. 개의 문자열)?으?로만? (?:이루어져|구성되어) ?있)?");
    static const RE2 next("(" + literal_form + ")");
    static const RE2 word(R"("\w\w)");
    std::string list;
    std::string made_of;
    if (!clause.is(form, &list, &made_of)) return {};
    const Term item = clause.vocabulary.innermost(clause.subject);
    // "Made of" lists a text's characters, unless it lists the words of an array.
    const bool lists_words = !item.holder.empty() && RE2::PartialMatch(list, word);
    if (item.type.scalar == Scalar::string && !made_of.empty() && !lists_words) return {};
    return one_of(item, list, next);
}

/// "벽이면 1, 길이면 0"
Meaning as_cases(const Clause& clause) {
    static const std::string value = "(?:경우|[이으다라]면) (" + literal_form + ")";
    static const std::string one_case = R"([^,"]*)" + value;
    static const RE2 form(one_case + "(?:, " + one_case + ")+");
    static const RE2 next(value + "(?:,|$)");
    if (!clause.is(form) || clause.subject.type.depth > 0) return {};
    return one_of(clause.subject, clause.text, next);
}

Meaning as_formula(const Clause& clause) {
    static const RE2 compares("[A-Za-z가-힣].*[≤≦<≥≧>=≠]|[≤≦<≥≧>=≠].*[A-Za-z가-힣]");
    if (!RE2::PartialMatch(clause.text, compares)) return {};
    return meaning(clause.vocabulary.in_formula(clause.text));
}

}  // namespace ricochet
