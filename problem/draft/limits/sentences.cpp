#include "problem/draft/limits/sentences.h"

#include <fmt/format.h>
#include <array>

#include "base/vectors.h"
#include "problem/draft/limits/graphs.h"
#include "problem/draft/limits/wording.h"
#include "report/wording/quantities.h"

namespace ricochet {
namespace {

/// What the subject stands for, as in "i번째 상자의 무게".
Meaning as_description(const Clause& clause) {
    return only_describes(clause.text) ? Meaning{std::in_place} : std::nullopt;
}

constexpr std::array clause_forms{as_range,   as_length,     as_arithmetic,  as_equal_lengths,
                                  as_choice,  as_cases,      as_characters,  as_leading_zero,
                                  as_spacing, as_kind,       as_permutation, as_row,
                                  as_grid,    as_rectangle,  as_presence,    as_membership,
                                  as_formula, as_description};

/// These are clear without a subject, if the function takes only one array or text.
constexpr std::array forms_without_subject{as_kind, as_presence, as_spacing};

Meaning first_meaning(const auto& forms, const Clause& clause) {
    for (const auto form : forms) {
        if (Meaning found = form(clause)) return found;
    }
    return {};
}

/// "a와 b의 길이는 같다" and "a, b는 서로 다르다" relate their subjects to each other.
Meaning among_subjects(const std::string& text, std::span<const Term> subjects) {
    static const RE2 equal("(?:서로 )?(?:같|동일)");
    static const RE2 different("(?:서로 )?(?:다릅니다|다르다?|같지 않|다른 (?:값|수|정수|자연수))");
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
    // Names cannot stand for the items of two rows.
    if (subjects.size() > 1 && text.find('[') != std::string::npos) return {};
    std::vector<std::string> conditions;
    for (const Term& subject : subjects) {
        const Meaning found = first_meaning(clause_forms, {text, subject, vocabulary});
        if (!found) return {};
        conditions = joined(conditions, *found);
    }
    return conditions;
}

/// Whether a topic ends in the noun by which the clause before it described its own subject.
bool repeats(const std::string& topic, const std::string& earlier) {
    static const RE2 last_noun("([가-힣]{2,}?)(?:[을를] (?:나타내|의미하))?$");
    std::string noun;
    return only_describes(earlier) && RE2::PartialMatch(earlier, last_noun, &noun) &&
           topic.ends_with(noun);
}

Meaning without_subject(const std::string& text, Vocabulary& vocabulary) {
    if (Meaning formula = as_formula({text, {}, vocabulary})) return formula;
    const std::optional<Term> only = vocabulary.only_sequence();
    return only ? first_meaning(forms_without_subject, {text, *only, vocabulary}) : std::nullopt;
}

}  // namespace

Meaning conditions_in(const std::string& sentence, Vocabulary& vocabulary) {
    static const RE2 first_topic("(.+?)(?:들?(?:에는|에서는?|은|는)| ?:| 모두|에|의 원소 중) (.+)");
    static const RE2 last_topic("(.+)(?:[은는]| ?:) (.+)");
    static const RE2 own_length("(?:배열의 |그 )?(?:길이|크기)[는가] (.*(?:이상|이하).*)");
    static const RE2 description(
        "(.+?)[은는] ([가-힣 ]+)[을를] (?:나타냅니다|나타낸다|의미합니다)");
    if (std::string subject, words; RE2::FullMatch(sentence, description, &subject, &words))
        vocabulary.describe(subject, words);
    if (only_explains(sentence)) return std::vector<std::string>{};
    if (const auto graph = graph_condition(sentence, vocabulary.signature(), vocabulary.examples()))
        return meaning(*graph);
    std::vector<Term> subjects;
    std::vector<std::string> conditions;
    std::string earlier;
    for (std::string text : plain_clauses(sentence)) {
        std::string subject;
        std::string predicate;
        const auto has_topic = [&](const RE2& topic) {
            return RE2::FullMatch(text, topic, &subject, &predicate) &&
                   !vocabulary.terms(subject).empty();
        };
        if (RE2::FullMatch(text, own_length, &predicate) && !subjects.empty()) {
            text = "길이 " + predicate;
        } else if (has_topic(first_topic) || has_topic(last_topic)) {
            subjects = vocabulary.terms(subject);
            text = join(plain_clauses(predicate), " ");
        } else if (RE2::FullMatch(text, last_topic, &subject, &predicate) &&
                   repeats(subject, earlier)) {
            text = predicate;
        }
        earlier = text;
        const Meaning found = subjects.empty() ? without_subject(text, vocabulary)
                                               : of_each_subject(text, subjects, vocabulary);
        if (!found && only_explains(text)) continue;
        if (!found) return {};
        conditions = joined(conditions, *found);
    }
    return conditions;
}

}  // namespace ricochet
