#include "problem/backwards/source_facts.h"

#include <re2/re2.h>
#include <algorithm>
#include <cmath>
#include <vector>

#include "base/text.h"

namespace ricochet {
namespace {

std::vector<std::string> all_matches(std::string_view text, const RE2& pattern) {
    std::vector<std::string> found;
    re2::StringPiece rest(text.data(), text.size());
    for (std::string match; RE2::FindAndConsume(&rest, pattern, &match);) found.push_back(match);
    return found;
}

bool admits_assumed_bound(const std::string& comment) {
    static const RE2 admission(
        R"((?i)(\bno\b|\bnot\b|n't|without|omit|missing).{0,50}(specif|stat|give|explicit|bound|limit|written)|)"
        R"(assum|unspecified|unstated|unbounded|reasonabl|practical|generous|arbitrar|for safety|\bcap\b|\bcapped)",
        RE2::Latin1);
    static const RE2 bound(
        R"((?i)bound|limit|\bmax|\bcap|up to|at most|range|large|<=|number of|count)", RE2::Latin1);
    return RE2::PartialMatch(comment, admission) && RE2::PartialMatch(comment, bound);
}

/// A comment speaks of its own line or else of those below it, up to an empty line or the next
/// comment, and of each later line that uses a constant from there.
void read_comments(std::string_view source, ValidatorFacts& facts) {
    static const RE2 tests(R"((?i)\b(t|tc)\b *=|test|case|data ?set)", RE2::Latin1);
    static const RE2 constant(R"(const(?:expr)?\b[^=(]*\b(\w+) *=)", RE2::Latin1);
    std::vector<std::string> constants;
    std::string above;
    bool was_comment = false;
    for (std::int64_t number = 1; !source.empty(); ++number) {
        const std::string_view line = trimmed(take_until(source, '\n'));
        const std::string_view code = line.substr(0, line.find("//"));
        const std::string comment(line.substr(code.size()));
        if (code.empty() && (!was_comment || line.empty())) above.clear();
        was_comment = code.empty() && !line.empty();
        if (code.empty()) {
            above += comment;
            continue;
        }
        if (RE2::PartialMatch(above, tests) || RE2::PartialMatch(std::string(line), tests))
            facts.lines_about_tests.insert(number);
        const auto is_used = [&](const std::string& name) {
            return name.size() > 2 && contains(code, name);
        };
        if (!admits_assumed_bound(above) && !admits_assumed_bound(comment) &&
            std::ranges::none_of(constants, is_used))
            continue;
        facts.lines_with_assumed_bounds.insert(number);
        std::ranges::move(all_matches(code, constant), std::back_inserter(constants));
        // A loop starts another part of the input.
        if (code.starts_with("for") || code.starts_with("while")) above.clear();
    }
}

}  // namespace

ValidatorFacts facts_of_validator(std::string_view source) {
    constexpr std::size_t most_kept = 40;
    static const RE2 comment_or_message(R"re(//[^\n]*|"[^"\n]*")re", RE2::Latin1);
    static const RE2 number(R"(\b(\d[\d']*(?:e\d+)?))", RE2::Latin1);
    static const RE2 word(R"re([=!]= *"([^"\\\n]{1,20})")re", RE2::Latin1);
    ValidatorFacts facts;
    read_comments(source, facts);
    for (std::string& found : all_matches(source, word)) {
        if (facts.words.size() < most_kept) facts.words.insert(std::move(found));
    }
    std::string code(source);
    RE2::GlobalReplace(&code, comment_or_message, " ");
    for (const std::string& found : all_matches(code, number)) {
        const auto value = parse_number<long double>(replaced(found, "'", ""));
        if (value && *value < 9e18L && facts.numbers.size() < most_kept)
            facts.numbers.insert(std::llround(*value));
    }
    return facts;
}

}  // namespace ricochet
