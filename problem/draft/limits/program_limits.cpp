#include "problem/draft/limits/program_limits.h"

#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "problem/draft/described_layout.h"
#include "value/input_format/input_format.h"

namespace ricochet {
namespace {

constexpr const char* comparison = "(?:[≤≦≥≧≠]|[<>!]=?|=)";

/// Parts "1 ≤ u, v ≤ N, u ≠ v" at its second comma only.
void add_bounds(std::string text, std::vector<std::string>& limits) {
    static const RE2 separator(R"(, +|; *| and |,([A-Za-z]|\d{1,2}\D))");
    static const RE2 compares(comparison);
    static const RE2 open_list(std::string(R"(-?\d[^≤≦<]*)") + comparison + R"( *[A-Za-z][\w, ]*)");
    RE2::GlobalReplace(&text, separator, "\n\\1");
    std::string bound;
    for (const std::string_view piece : split(text, '\n')) {
        bound.append(bound.empty() ? "" : ", ").append(trimmed(piece));
        if (RE2::PartialMatch(bound, compares) && !RE2::FullMatch(bound, open_list))
            limits.push_back(std::exchange(bound, {}));
    }
    if (!bound.empty()) limits.push_back(bound);
}

/// Moves the bounds in brackets to `limits`, and returns the rest of the sentence.
std::string take_bracketed(std::string sentence, std::vector<std::string>& limits) {
    static const std::string inside = R"((?:[^()]|\([^()]*\))*)";
    static const RE2 bracketed(R"( ?\(()" + inside + comparison + inside + R"()\))");
    for (std::string bounds; RE2::PartialMatch(sentence, bracketed, &bounds);) {
        add_bounds(bounds, limits);
        RE2::Replace(&sentence, bracketed, "");
    }
    return sentence;
}

void add_sentence(const std::string& sentence, std::vector<std::string>& limits) {
    static const RE2 formula(std::string(R"((?:단, |그리고 |항상 )*([^가-힣]*)") + comparison +
                             R"([^가-힣]*?) ?(?:이다)?\.?)");
    static const RE2 words(R"([A-Za-z]{4}|[가-힣])");
    static const RE2 limiting(
        R"((?i)[≤≦<]|이상|이하|미만|보다|넘지|최대|다른|차순|exceed|at most|at least|between|distinct)");
    static const RE2 no_limit(
        R"((?i).*(standard input|표준 입력).*|all (input )?values.* are integers\.?)");
    static const RE2 next_subject(R"(([수하]|이하의 정수)이(?:고|며), ([A-Za-z]))");
    std::string rest(trimmed(take_bracketed(sentence, limits)));
    if (std::string bounds;
        RE2::FullMatch(rest, formula, &bounds) && !RE2::PartialMatch(bounds, words))
        return add_bounds(bounds, limits);
    if (!RE2::PartialMatch(rest, words) || RE2::FullMatch(rest, no_limit) ||
        (describes_line(rest) && !RE2::PartialMatch(rest, limiting)))
        return;
    RE2::GlobalReplace(&rest, next_subject, "\\1이다.\n\\2");
    for (const std::string_view clause : split(rest, '\n')) limits.emplace_back(clause);
}

/// The indexes that make a condition hold for each value of the field.
std::string indexes_of(const InputField& field, std::span<const InputField> fields) {
    int missing = field.depth - field.depth_in_tests + (field.length ? 1 : 0);
    std::string indexes;
    for (const std::string name : {"i", "j", "row", "column"}) {
        if (std::ranges::count(fields, name, &InputField::name) == 0 && missing-- > 0)
            indexes += '[' + name + ']';
    }
    return indexes;
}

/// Gives `A_i`, `Ai` and a bare `A` their indexes. Empty if the text names no field, or one item:
/// statements count from 1, and constraints from 0.
std::string with_indexes(std::string text, std::span<const InputField> fields) {
    static const RE2 bars(R"(\|(\w+)\|)");
    static const RE2 piece(R"(([A-Za-z]\w*)((?:\[[^\]]*\])*)|([^A-Za-z]+))");
    static const RE2 subscripted(R"(([A-Za-z]\d?)(?:_?ij?)?)");
    static const RE2 any_items(R"((?:\[[ir]\](?:\[[jc]\])?)?)");
    const auto field_named = [&](const std::string& word) {
        std::string name;
        RE2::FullMatch(word, subscripted, &name);
        return std::ranges::find(fields, name, &InputField::name);
    };
    if (std::string word; RE2::PartialMatch(text, bars, &word) && field_named(word) != fields.end())
        RE2::GlobalReplace(
            &text, bars,
            field_named(word)->kind < InputField::Kind::word ? R"(abs(\1))" : R"(len(\1))");
    std::string indexed;
    bool names_field = false;
    std::string word;
    std::string items;
    std::string other;
    for (re2::StringPiece rest = text; RE2::Consume(&rest, piece, &word, &items, &other);) {
        const auto field = field_named(word);
        if (field == fields.end()) {
            indexed.append(word).append(items).append(other);
            continue;
        }
        if (!RE2::FullMatch(items, any_items)) return {};
        names_field = true;
        indexed.append(field->name).append(indexes_of(*field, fields));
    }
    return names_field ? indexed : "";
}

}  // namespace

std::vector<StatedLimit> read_program_limits(const ProgramStatement& statement,
                                             const Signature& signature,
                                             std::span<const Example> examples) {
    const std::span<const InputField> fields = signature.input_format->fields();
    std::vector<std::string> texts;
    for (const std::string& sentence : statement.story) take_bracketed(sentence, texts);
    std::erase_if(texts,
                  [&](const std::string& text) { return with_indexes(text, fields).empty(); });
    for (const std::string& sentence : statement.input) add_sentence(sentence, texts);
    for (const std::string& sentence : statement.limits) add_sentence(sentence, texts);
    return understand_limits(texts, signature, examples,
                             [&](const std::string& text) { return with_indexes(text, fields); });
}

}  // namespace ricochet
