#include "problem/draft/limits/stated_limits.h"

#include <re2/re2.h>

#include <fmt/format.h>
#include <algorithm>
#include <optional>
#include <utility>

#include "base/errors.h"
#include "base/text.h"
#include "problem/draft/limits/sentences.h"
#include "problem/draft/limits/wording.h"
#include "report/wording/quantities.h"
#include "value/input_format/input_format.h"

namespace ricochet {
namespace {

constexpr std::size_t max_limits = 100;
constexpr std::size_t max_limit_bytes = 500;

/// What the line would mean: no condition if it limits nothing, and nothing if it is not
/// understood.
std::optional<std::string> translated(const std::string& line, Vocabulary& vocabulary) {
    std::vector<std::string> conditions;
    for (const std::string& sentence : plain_sentences(line)) {
        const auto found = conditions_in(sentence, vocabulary);
        if (!found) return std::nullopt;
        for (const std::string& condition : *found) {
            if (std::ranges::count(conditions, condition) == 0) conditions.push_back(condition);
        }
    }
    return join(conditions, "; ");
}

/// The limits of the tests of accuracy hold for only some inputs where there are others too.
void drop_subtask_limits(std::vector<std::string>& limits) {
    const auto heading_of = [&](const char* tests) {
        const RE2 heading(std::string(R"(\W*)") + tests + R"( ?테스트.{0,6}제한 ?(사항|조건)\W*)");
        return std::ranges::find_if(
            limits, [&](const std::string& line) { return RE2::FullMatch(line, heading); });
    };
    const auto accuracy = heading_of("정확성");
    const auto efficiency = heading_of("효율성");
    if (accuracy < efficiency && efficiency != limits.end()) limits.erase(accuracy, efficiency + 1);
}

/// Puts a legend into the line that announces it: "s는 다음 문자로 이루어져 있습니다", "S : 시작",
/// ...
void join_legends(std::vector<std::string>& limits) {
    static const RE2 announcement(
        "다음(?:과 같은)? (?:\\S+ ?(?:개의|가지) )?(?:문자열?들?|중 하나)(로만? 이루어져 있)");
    static const RE2 entry(R"re(["']?([!#-&(-~]+?)["']? ?: [^≤≦<]+)re");
    for (auto line = limits.begin(); line != limits.end(); ++line) {
        if (!RE2::PartialMatch(*line, announcement)) continue;
        std::vector<std::string> values;
        auto end = line + 1;
        for (std::string value; end != limits.end() && RE2::FullMatch(*end, entry, &value); ++end)
            values.push_back('"' + value + '"');
        if (values.size() < 2) continue;
        RE2::Replace(&*line, announcement, join(values, ", ") + R"(\1)");
        limits.erase(line + 1, end);
    }
}

std::vector<std::string> stated_limits(std::span<const std::string> lines) {
    static const RE2 start(
        R"((?i)\W{0,2}(제한 ?(사항|조건)|입력 ?(형식|조건)|매개변수 설명|constraints|limits)[\]: ]*)");
    static const RE2 end(
        R"((?i)\W{0,2}((예제 )?입출력|출력 ?형식|예제|테스트 케이스 구성|example|follow.up|출처).*)");
    static const RE2 examples(R"((?i)input:.*|.*\t *(result|return|answer|output))");
    // The story may name the items of a row, which the limits then bound.
    static const RE2 rows(
        R"((\w+)의 (?:각 )?원소는 [^.\[]*(\[\w+(?:, ?\w+)+\]) ?(?:의 )?(?:꼴|형태|형식))");
    static const RE2 word(R"([\pL\pN])");
    static const RE2 bound("≤|≦|<=|이상|이하");
    const bool has_heading = std::ranges::any_of(
        lines, [](const std::string& line) { return RE2::FullMatch(line, start); });
    std::vector<std::string> limits;
    bool is_inside = false;
    for (const std::string& line : lines) {
        const bool starts = RE2::FullMatch(line, start);
        const bool ends = RE2::FullMatch(line, end) || RE2::FullMatch(line, examples);
        is_inside = starts || (is_inside && !ends);
        const bool is_limit = has_heading ? is_inside && !starts : RE2::PartialMatch(line, bound);
        if (is_limit && !RE2::PartialMatch(line, word)) continue;
        if (is_limit) {
            limits.push_back(line);
        } else if (std::string array, row;
                   limits.empty() && RE2::PartialMatch(line, rows, &array, &row)) {
            limits.push_back(fmt::format("{}의 원소는 {} 형태입니다.", array, row));
        }
    }
    drop_subtask_limits(limits);
    join_legends(limits);
    return limits;
}

bool is_kept_by(std::span<const Example> examples, const Signature& signature,
                const std::string& conditions) {
    try {
        const auto constraints =
            signature.is_program()
                ? program_constraints(signature.input_format, conditions, {})
                : std::make_shared<const Constraints>(signature, conditions, Origin{});
        return std::ranges::none_of(examples, [&](const Example& example) {
            return constraints->first_violation(example.arguments) != nullptr ||
                   constraints->first_violation(example.arguments, example.result) != nullptr;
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
    return understand_limits(stated_limits(lines), signature, examples, std::identity{},
                             Story(lines, signature));
}

std::vector<StatedLimit> understand_limits(
    std::span<const std::string> texts, const Signature& signature,
    std::span<const Example> examples,
    const std::function<std::string(const std::string&)>& in_our_names, const Story& story) {
    std::vector<StatedLimit> limits;
    for (const std::string& text : texts.first(std::min(texts.size(), max_limits)))
        limits.push_back({abridged(text, max_limit_bytes)});
    const auto take = [&](StatedLimit& limit, std::string condition) {
        limit.condition = std::move(condition);
        if (!is_kept_by(examples, signature, conditions_of(limits))) limit.condition.clear();
    };
    // The second pass takes the lines that use a name which a later line defines.
    for (int pass = 0; pass < 2; ++pass) {
        Vocabulary vocabulary(signature, examples, story);
        for (StatedLimit& limit : limits) {
            if (contains(limit.text, "'''")) continue;
            const std::string text = in_our_names(limit.text);
            const std::optional<std::string> meant = translated(text, vocabulary);
            if (limit.condition.empty()) take(limit, text);
            if (limit.condition.empty() && meant) take(limit, *meant);
            limit.is_remark = meant == "" && !text.empty();
        }
    }
    return limits;
}

}  // namespace ricochet
