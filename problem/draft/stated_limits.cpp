#include "problem/draft/stated_limits.h"

#include <re2/re2.h>

#include <algorithm>
#include <deque>

#include "base/errors.h"
#include "base/text.h"

namespace ricochet {
namespace {

constexpr std::size_t max_limits = 100;
constexpr std::size_t max_limit_bytes = 500;

/// A whole sentence, and the condition that it means.
struct SentenceForm {
    RE2 pattern;
    const char* condition;

    SentenceForm(const std::string& form, const char* meaning)
        : pattern("^" + form + "$"), condition(meaning) {}
};

std::deque<SentenceForm> sentence_forms() {
    const std::string name = R"((?:[가-힣 ]+ )?([A-Za-z_]\w*(?:\[\w\])*)";
    const std::string topic = R"( ?(?:은|는|:) ?)";
    const std::string subject = name + R"((?:의 (?:각 |모든 )?원소)?(?:의 길이)?)들?)" + topic;
    const std::string bound = R"(([-\w,^*+ ]*?\w) ?(?:개|명)? ?)";
    const std::string ending = R"((?:(?:인|의) (?:자연수|정수))?)";
    const std::string holder = R"((?:인|의) (?:(?:\d차원|정수형?|문자열) )*(?:배열|문자열))";
    const std::string range = bound + "이상,? ?" + bound;
    std::deque<SentenceForm> forms;
    forms.emplace_back(subject + range + "이하" + ending, R"(\2 <= \1 <= \3)");
    forms.emplace_back(subject + range + "미만" + ending, R"(\2 <= \1 < \3)");
    forms.emplace_back(subject + bound + "이하(?:인|의) 자연수", R"(1 <= \1 <= \2)");
    forms.emplace_back(name + ")" + topic + "길이가? " + range + "이하" + holder,
                       R"(\2 <= len(\1) <= \3)");
    forms.emplace_back(name + ")" + topic + "길이가? " + bound + holder, R"(len(\1) == \2)");
    forms.emplace_back(subject + bound + "의 배수", R"(\1 % \2 == 0)");
    forms.emplace_back(
        name + ")에는? 중복(?:된|되는) (?:원소|값|숫자|수)[가이은는] (?:없습|존재하지 않습)니다",
        R"(distinct(\1))");
    const std::string made_of = "로만 (?:이루어져 있습니다|구성되어 있습니다|이루어진 문자열)";
    forms.emplace_back(subject + "(?:알파벳 |영어 |영문 )?소문자" + made_of,
                       R"(\1 matches "[a-z]*")");
    forms.emplace_back(subject + "(?:알파벳 |영어 |영문 )?대문자" + made_of,
                       R"(\1 matches "[A-Z]*")");
    return forms;
}

/// What the line would mean. Whether that is a condition at all is for the parser to say.
std::string translated(std::string line) {
    static const RE2 full_stop(R"( ?(입니다|이다)? ?\.?$)");
    static const std::deque<SentenceForm> forms = sentence_forms();
    static const RE2 ten_thousands(R"((\d)만( ?(이상|이하|미만)))");
    static const RE2 hundred_millions(R"((\d)억( ?(이상|이하|미만)))");
    RE2::Replace(&line, full_stop, "");
    RE2::GlobalReplace(&line, ten_thousands, R"(\1 * 10^4\2)");
    RE2::GlobalReplace(&line, hundred_millions, R"(\1 * 10^8\2)");
    for (const SentenceForm& form : forms) {
        if (RE2::Replace(&line, form.pattern, form.condition)) break;
    }
    return line;
}

std::vector<StatedLimit> stated_limits(std::span<const std::string> lines) {
    static const RE2 start(
        R"((?i)\W{0,2}(제한 ?(사항|조건)|입력 ?(형식|조건)|매개변수 설명|constraints|limits)[\]: ]*)");
    static const RE2 end(
        R"((?i)\W{0,2}((예제 )?입출력|출력 ?형식|예제|테스트 케이스 구성|example|follow.up|출처).*)");
    static const RE2 examples(R"((?i)input:.*|.*\t *(result|return|answer|output))");
    static const RE2 bound("≤|≦|<=|이상|이하");
    const bool has_heading = std::ranges::any_of(
        lines, [](const std::string& line) { return RE2::FullMatch(line, start); });
    std::vector<StatedLimit> limits;
    bool is_inside = false;
    for (const std::string& line : lines) {
        const bool starts = RE2::FullMatch(line, start);
        const bool ends = RE2::FullMatch(line, end) || RE2::FullMatch(line, examples);
        is_inside = starts || (is_inside && !ends);
        const bool is_limit = has_heading ? is_inside && !starts : RE2::PartialMatch(line, bound);
        if (is_limit && limits.size() < max_limits)
            limits.push_back({abridged(line, max_limit_bytes)});
    }
    return limits;
}

bool is_kept_by(std::span<const Example> examples, const Signature& signature,
                const std::string& conditions) {
    try {
        const Constraints constraints(signature, conditions, {});
        return std::ranges::none_of(examples, [&](const Example& example) {
            return constraints.first_violation(example.arguments) != nullptr ||
                   constraints.first_violation(example.arguments, example.result) != nullptr;
        });
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::string conditions_of(std::span<const StatedLimit> limits) {
    std::string text;
    for (const StatedLimit& limit : limits) text += limit.condition + '\n';
    return text;
}

std::vector<StatedLimit> read_limits(std::span<const std::string> lines, const Signature& signature,
                                     std::span<const Example> examples) {
    std::vector<StatedLimit> limits = stated_limits(lines);
    // The second pass takes the lines that use a name which a later line defines.
    for (int pass = 0; pass < 2; ++pass) {
        for (StatedLimit& limit : limits) {
            if (!limit.condition.empty() || contains(limit.text, "'''")) continue;
            limit.condition = translated(limit.text);
            if (!is_kept_by(examples, signature, conditions_of(limits))) limit.condition.clear();
        }
    }
    return limits;
}

}  // namespace ricochet
