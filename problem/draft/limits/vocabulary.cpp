#include "problem/draft/limits/vocabulary.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <algorithm>
#include <array>

#include "base/text.h"
#include "report/wording/quantities.h"

namespace ricochet {
namespace {

enum class Step : std::uint8_t { length, width, sum, size, item, scalar };

struct StepWords {
    RE2 words;
    Step step;
};

/// The longer phrases come first. Statements call the number of rows "the rows' length".
const std::array<StepWords, 7>& step_words() {
    static const std::array<StepWords, 7> all{{
        {R"((?:각 행의|(?:각 )?(?:열|가로)의?) ?(?:길이|크기))", Step::width},
        {R"((?:(?:행|세로|한 변)의? ?)?길이|(?:행|세로)의? ?크기|(?:원소|숫자)의? 개수|자릿수)",
         Step::length},
        {"(?:총)?합", Step::sum},
        {"크기", Step::size},
        {"(?:각 |각각의 |모든 )?(?:원소|행)들?", Step::item},
        {"(?:각 |모든 )?(?:문자열|칸|값)들?", Step::scalar},
        {"(?:각|모든) (?:숫자|수)들?", Step::scalar},
    }};
    return all;
}

bool is_number(Type type) {
    return type.depth == 0 && type.scalar <= Scalar::real;
}

bool has_length(Type type) {
    return type.depth > 0 || type.scalar == Scalar::string;
}

const std::string name_pattern = R"([A-Za-z_]\w*(?:\[\w+\])*)";

}  // namespace

Term length_of(const Term& term) {
    return {fmt::format("len({})", term.expression), {}, true};
}

Vocabulary::Vocabulary(const Signature& signature, std::span<const Example> examples,
                       const Story& story)
    : signature_(signature), examples_(examples), story_(story) {
    for (const char* letter : {"i", "j", "k", "row", "column", "layer", "letter"}) {
        if (std::ranges::count(signature.parameters, letter, &Parameter::name) == 0)
            indexes_.emplace_back(letter);
    }
}

std::optional<Term> Vocabulary::only_sequence() const {
    const auto& parameters = signature_.parameters;
    if (signature_.is_program() ||
        std::ranges::count_if(parameters, has_length, &Parameter::type) != 1)
        return std::nullopt;
    return named(std::ranges::find_if(parameters, has_length, &Parameter::type)->name);
}

Term Vocabulary::item_of(const Term& array) const {
    if (array.type.depth == 0) return array;
    const std::size_t level = std::ranges::count(array.expression, '[');
    return {fmt::format("{}[{}]", array.expression, indexes_.at(level % indexes_.size())),
            array.type.element(), false, array.expression};
}

Term Vocabulary::innermost(Term term) const {
    while (term.type.depth > 0) term = item_of(term);
    return term;
}

std::optional<Term> Vocabulary::as_number(const Term& term) const {
    if (is_number(term.type)) return term;
    if (!term.holder.empty() && is_number(innermost(term).type)) return innermost(term);
    const auto& parameters = signature_.parameters;
    const auto parameter = std::ranges::find(parameters, term.expression, &Parameter::name);
    if (parameter == parameters.end() || term.type != Type{Scalar::string} ||
        signature_.is_program())
        return std::nullopt;
    const bool has_words = std::ranges::any_of(examples_, [&](const Example& example) {
        return example.arguments[parameter - parameters.begin()].text().find_first_not_of(
                   "+-.0123456789") != std::string::npos;
    });
    return has_words ? std::optional(length_of(term)) : std::nullopt;
}

std::optional<Term> Vocabulary::named(const std::string& name) const {
    const std::string bare = name.substr(0, name.find('['));
    const auto& parameters = signature_.parameters;
    const auto parameter = std::ranges::find(parameters, bare, &Parameter::name);
    if (const auto item = items_.find(name); item != items_.end() && parameter == parameters.end())
        return item->second;
    // Another line may define a number of this name.
    if (parameter == parameters.end() && bare != "result")
        return name == bare ? std::optional(Term{name}) : std::nullopt;
    Type type = parameter == parameters.end() ? signature_.result : parameter->type;
    type.depth -= static_cast<int>(std::ranges::count(name, '['));
    // A program's names come with all of their indexes.
    if (signature_.is_program()) type.depth = 0;
    if (type.depth == -1 && type.scalar == Scalar::string) type = {Scalar::character};
    if (type.depth < 0) return std::nullopt;
    static const RE2 any_item(R"((.*)\[[A-Za-z]\w*\])");
    Term term{name, type};
    if (!signature_.is_program()) RE2::FullMatch(name, any_item, &term.holder);
    return term;
}

std::optional<Term> Vocabulary::followed(Term term, const std::string& steps) const {
    static const RE2 link("(?: ?배열)?(?:의 범위$|의|에 (?:들어 ?있는|담긴))? ?");
    for (re2::StringPiece rest = steps; RE2::Consume(&rest, link) && !rest.empty();) {
        const auto* found = std::ranges::find_if(
            step_words(), [&](const StepWords& each) { return RE2::Consume(&rest, each.words); });
        if (found == step_words().end()) return std::nullopt;
        const bool is_item = !term.holder.empty();
        if (found->step == Step::item) {
            term = item_of(term);
        } else if (found->step == Step::scalar) {
            term = innermost(term);
        } else if (found->step == Step::sum && is_item && is_number(innermost(term).type)) {
            term = {fmt::format("sum({})", term.expression.substr(0, term.expression.find('[')))};
        } else if (found->step == Step::width && term.type.depth > 0) {
            term = length_of(item_of(term));
        } else if ((found->step == Step::length || found->step == Step::size) &&
                   has_length(term.type)) {
            term = length_of(term);
        } else if (found->step != Step::size || !is_item) {
            return std::nullopt;
        }
    }
    return term;
}

std::string Vocabulary::with_short_names(std::string text) const {
    for (const auto& [korean, name] : short_names_) text = replaced(text, korean, name);
    return text;
}

std::string Vocabulary::with_parameter_names(std::string phrase) const {
    static const RE2 any_text("^(?:모든 |각 )?문자열(의.*)?$");
    static const RE2 with_length("(.+?)의? 길이");
    static const RE2 of_row(R"(^\w+(?:의 (item_\d+)|(?: 배열)?에서 (\w+))$)");
    static const RE2 any_array("^(?:배열의 (.+)|((?:각|모든) (?:행|원소).*))$");
    if (signature_.is_program()) return phrase;
    const auto is_text = [](const Parameter& each) { return each.type.scalar == Scalar::string; };
    const auto& parameters = signature_.parameters;
    if (std::ranges::count_if(parameters, is_text) == 1)
        RE2::Replace(&phrase, any_text,
                     std::ranges::find_if(parameters, is_text)->name + R"(의 문자열\1)");
    RE2::Replace(&phrase, of_row, R"(\1\2)");
    if (const auto only = only_sequence(); only && only->type.depth > 0)
        RE2::Replace(&phrase, any_array, only->expression + R"(의 \1\2)");
    for (const auto& [description, subject] : descriptions_) {
        if (contains(phrase, " ") && description.ends_with(phrase)) return subject;
    }
    if (std::string named = story_.in_names(phrase); !named.empty()) return named;
    std::string text;
    if (RE2::FullMatch(phrase, with_length, &text)) text = story_.in_names(text);
    return text.empty() ? phrase : text + "의 길이";
}

std::vector<Term> Vocabulary::terms(const std::string& phrase) const {
    // Words before the name only say what it is, as in "문자열 s", unless they pick some items.
    static const RE2 parts("((?:[가-힣]+ )*)(" + name_pattern + "(?:, ?" + name_pattern +
                           ")*)(.*)");
    static const RE2 picks("[한는된닌인른째] |제외|경우|중 |합|차 |곱|의 $");
    static const RE2 apposition("(?:나타내는|담은|담긴|의 (?:수|개수)) (?:정수 |배열 |문자열 )*$");
    std::string before;
    std::string names;
    std::string steps;
    if (!RE2::FullMatch(with_parameter_names(with_short_names(phrase)), parts, &before, &names,
                        &steps) ||
        (RE2::PartialMatch(before, picks) && !RE2::PartialMatch(before, apposition)))
        return {};
    std::vector<Term> found;
    for (const std::string_view name : split(names, ',')) {
        std::optional<Term> term = named(std::string(trimmed(name)));
        if (term) term = followed(*term, steps);
        if (!term) return {};
        found.push_back(*std::move(term));
    }
    return found;
}

std::string Vocabulary::numbers(const std::string& phrase) const {
    std::vector<std::string> expressions;
    for (const Term& term : terms(phrase)) {
        const std::optional<Term> number = as_number(term);
        if (!number) return {};
        expressions.push_back(number->expression);
    }
    return join(expressions, ", ");
}

std::string Vocabulary::in_formula(const std::string& formula, std::string written) const {
    static const RE2 piece("((?:[가-힣]+ )*" + name_pattern + "(?:(?:, ?" + name_pattern +
                           ")*(?: ?[가-힣]+)+)?)|(\\d\\w*|.)");
    static const RE2 any_width(R"(^(len\(\w+)\[[a-z]+\]\)$)");
    const std::string text = with_short_names(formula);
    std::string phrase;
    std::string other;
    for (re2::StringPiece rest = text; RE2::Consume(&rest, piece, &phrase, &other);) {
        std::string known = phrase.empty() ? "" : numbers(phrase);
        // A grid's width bounds the items of another array whatever their index.
        if (contains(written, "[") && !contains(phrase, "["))
            RE2::Replace(&known, any_width, R"(\1[0]))");
        written += known.empty() ? phrase + other : known;
    }
    return written;
}

void Vocabulary::describe(const std::string& subject, const std::string& description) {
    if (!terms(subject).empty()) descriptions_.emplace_back(description, subject);
}

void Vocabulary::name_items(const Term& row, std::span<const std::string> names) {
    static const RE2 latin_part(R"(^([A-Za-z]\w*) 좌표$)");
    static const RE2 translation(R"( ?\((\w+)\))");
    for (std::size_t at = 0; at < names.size(); ++at) {
        const Term item{fmt::format("{}[{}]", row.expression, at), row.type.element()};
        // "제조일(date)" and "r 좌표" are also called by their Latin part alone.
        std::string name = names[at];
        if (std::string latin; RE2::PartialMatch(name, latin_part, &latin) ||
                               RE2::PartialMatch(name, translation, &latin))
            items_[latin] = item;
        RE2::Replace(&name, translation, "");
        if (count_code_points(name) != name.size()) {
            // One syllable is also a part of other words.
            if (count_code_points(name) == 1) continue;
            short_names_.emplace_back(name, fmt::format("item_{}", short_names_.size()));
            name = short_names_.back().second;
        }
        items_[name] = item;
    }
    std::ranges::stable_sort(short_names_, std::greater{},
                             [](const auto& each) { return each.first.size(); });
}

}  // namespace ricochet
